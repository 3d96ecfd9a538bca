# The exercises that go with World of Zuul, each in a few lines.
format: 1
title: Five Exercises
start: hall
player:
  maxWeight: 3

win:
  when:
    room: hall
    carrying: anvil
  say: You have brought the anvil home.

# A limit on moves
lose:
  when:
    turn:
      atLeast: 30
  say: The caretaker locks up for the night, with you inside.

rooms:
  hall:
    description: in the hall
    exits:
      north: kitchen
      east: transporter
      # A trapdoor is an exit with none leading back.
      down: forge
  kitchen:
    description: in the kitchen
    exits:
      south: hall
  forge:
    description: in a forge, far below the trapdoor that you fell through
  transporter:
    description: in a humming chamber
    exits:
      west: hall
    rules:
      # A random transporter room
      - instead: go
        do:
          say: The chamber flickers.
          move:
            thing: player
            to:
              oneOf: [hall, kitchen, forge]

items:
  anvil:
    in: forge
    weight: 10

  # A cookie that raises the carrying limit
  cookie:
    name: magic cookie
    in: kitchen
    edible: true
    rules:
      - after: eat
        do:
          say: You feel much stronger.
          maxWeight:
            add: 10

  # A beamer, which returns you to where it was charged. A hidden marker remembers the room.
  marker:
    hidden: true
  beamer:
    in: hall
    weight: 1
    description: You can charge it in one room and fire it in another.
    rules:
      - instead: charge
        do:
          say: The beamer hums and memorises this room.
          move:
            thing: marker
            to:
              roomOf: player
      - instead: fire
        when:
          gone: marker
        refuse: The beamer is not charged.
      - instead: fire
        do:
          say: The room dissolves.
          move:
            thing: player
            to:
              roomOf: marker
          remove: marker

verbs:
  charge:
    grammar: charge <held>
  fire:
    grammar: fire <held>
