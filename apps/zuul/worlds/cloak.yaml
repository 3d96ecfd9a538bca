# The puzzle of "Cloak of Darkness", which is often used to compare authoring systems.
format: 1
title: A Night at the Opera
intro: You shake off the rain. The opera house seems to be empty.
start: foyer
player:
  wearing: cloak

rooms:
  foyer:
    description: in the foyer of the opera house
    exits:
      south: bar
      west: cloakroom
    rules:
      - instead: go
        exit: north
        refuse: You are not going back out in that weather.
  cloakroom:
    description: in a cloakroom with one hook left
    exits:
      east: foyer
  bar:
    description: in the bar
    details: Someone has traced a message in the sawdust.
    dark:
      carrying: cloak
    exits:
      north: foyer

items:
  cloak:
    name: velvet cloak
    description: It is so black that it drinks the light around it.
    rules:
      - instead: [drop, put-on, put-in]
        when:
          not:
            room: cloakroom
        refuse: A cloak like this belongs in a cloakroom.
      - after: [drop, put-on]
        once: true
        do:
          score: 1
  hook:
    name: brass hook
    aliases: peg
    in: cloakroom
    fixed: true
    surface: true
  message:
    name: message
    aliases: sawdust
    in: bar
    scenery: true
    rules:
      - instead: [read, examine]
        do:
          if:
            counter:
              blunders:
                atLeast: 2
          lose: Your own feet have scuffed it past reading.
          else:
            score: 1
            win: It says that you have won.

rules:
  - instead: go
    in: bar
    exit: [south, east, west, northeast, northwest, southeast, southwest, up, down, in, out]
    when:
      dark: true
    do: &blunder
      say: You blunder about in the dark, and feel sawdust shift under your feet.
      counter:
        blunders:
          add: 1
  - instead: anything
    except: [go, look, inventory]
    in: bar
    when:
      dark: true
    do: *blunder
