title: Ferries between islands
description: >
  Each ferry sails both ways between two ports. How few crossings lead from one port to another?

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
  - name: to the ruins
    goal: Ruins
    expect: {steps: 3}
  - name: to the wreck
    goal: Wreck
    expect: {unreachable: true}
  - name: everywhere
    expect: {layers: [1, 2, 2, 2]}
