# yaml-language-server: $schema=../../../packages/zuul-engine/world-schema.generated.json
# The base game of World of Zuul: five rooms, with nothing to do in them.
format: 1
title: World of Zuul
id: zuul-classic
intro: |
  Welcome to the World of Zuul!
  World of Zuul is a new, incredibly boring adventure game.
  Type 'help' if you need help.
start: outside
typos: false

messages:
  help: |-
    You are lost. You are alone. You wander
    around at the university.

    Your command words are:
    {text}

rooms:
  outside:
    description: outside the main entrance of the university
    exits:
      east: theater
      south: lab
      west: pub
  theater:
    description: in a lecture theater
    exits:
      west: outside
  pub:
    description: in the campus pub
    exits:
      east: outside
  lab:
    description: in a computing lab
    exits:
      north: outside
      east: office
  office:
    description: in the computing admin office
    exits:
      west: lab
