title: A word ladder
description: >
  Turn one word into another by changing a letter at a time, so that every word on the way is in
  the list. How few changes are needed?

rule: word-ladder
params:
  words: [bold, bolt, boat, card, care, cart, coat, cold, colt, cord, core, corn, cost, gold, hard,
          harm, hold, lynx, ward, ware, warm, wart, wood, word, wore, work, worm]

cases:
  - name: cold to warm
    start: cold
    goal: warm
    expect: {steps: 4}
  - name: boat to wood
    start: boat
    goal: wood
    expect: {steps: 6}
  - name: a word with no neighbour
    start: gold
    goal: lynx
    expect: {unreachable: true}
