title: BAPC 2012 Fire
source: Benelux Algorithm Programming Contest 2012
description: >
  You stand at @ in a burning building, where # is a wall and each * is on fire. Every second the
  fire spreads to the open cells above, below, left and right of it, and you take one step in one
  of those directions. You may enter a cell only strictly before the fire does. A step off the
  edge of the map, which also takes a second, gets you out. How few seconds do you need, if you
  can get out at all? Each map's width is given before its height.

rule: fire
walls: "#"
floor: "."
start: {mark: "@"}

cases:
  - name: the far door
    grid: |
      ##.####
      #*....#
      ###@#.#
      #.....#
      #.#####
    expect: {steps: 5}
  - name: a tie goes to the fire
    grid: |
      ##.##
      #*.@#
      #####
    expect: {unreachable: true}
  - name: on the edge
    grid: |
      *@.
    expect: {steps: 1}
  - name: between two fires
    grid: |
      #.###.#
      *..@..*
      #######
    expect: {unreachable: true}

judge:
  input:
    cases: count
    read:
      - ints: {width: [1, 1000], height: [1, 1000]}
      - grid: {shape: [height, width]}
  output:
    found: "{steps}\n"
    unreachable: "IMPOSSIBLE\n"

assignment:
  max_cases: 100
