title:
  en: Ferries between islands
  zh: 岛屿间的渡轮
description:
  en: >
    Each ferry sails both ways between two ports. How few crossings lead from one port to another?
  zh: >
    每条渡轮航线在两个港口之间往返。问从一个港口到另一个港口，最少要坐几次渡轮？

rule: graph
params:
  edges:
    - [Harbour, Lighthouse]
    - [Harbour, Market]
    - [Lighthouse, Cliffs]
    - [Market, Cliffs]
    - [Market, Orchard]
    - [Cliffs, Ruins]
    - [Orchard, Mill]
    - [Mill, Ruins]
    - [Reef, Wreck]
start: Harbour

cases:
  - name: {en: to the ruins, zh: 去遗迹}
    goal: Ruins
    expect: {steps: 3}
  - name: {en: to the wreck, zh: 去沉船}
    goal: Wreck
    expect: {unreachable: true}
  - name: {en: everywhere, zh: 所有位置}
    expect: {layers: [1, 2, 2, 2]}
