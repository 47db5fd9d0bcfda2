title:
  en: A word ladder
  zh: 单词接龙
description:
  en: >
    Turn one word into another by changing a letter at a time, so that every word on the way is in
    the list. How few changes are needed?
  zh: >
    每次改动一个字母，把一个单词变成另一个单词，途中的每个单词都必须在词表里。问最少需要改动几次？

rule: word-ladder
params:
  words: [bold, bolt, boat, card, care, cart, coat, cold, colt, cord, core, corn, cost, gold, hard,
          harm, hold, lynx, ward, ware, warm, wart, wood, word, wore, work, worm]

cases:
  - name: {en: cold to warm, zh: cold 变 warm}
    start: cold
    goal: warm
    expect: {steps: 4}
  - name: {en: boat to wood, zh: boat 变 wood}
    start: boat
    goal: wood
    expect: {steps: 6}
  - name: {en: a word with no neighbour, zh: 孤立的单词}
    start: gold
    goal: lynx
    expect: {unreachable: true}
