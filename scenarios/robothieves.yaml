title: CCC 2018 RoboThieves
source: Canadian Computing Competition 2018, Senior problem 3
description: >
  A robot starts at S in a factory with walls W, and steps up, down, left or right. A belt L, R, U
  or D carries it one cell left, right, up or down, which counts as no step; belts may carry it round
  for ever. A camera C sees along its row and its column as far as the next wall. The robot may never
  be on a camera or on a cell that one sees, even at the start, except that it is safe on a belt.
  For each empty cell, which is a full stop, how few steps bring the robot there?

rule: conveyors
walls: "W"
floor: "."
ask: distances
targets: {mark: "."}
algorithm: zero-one

cases:
  - name: a ride past the camera
    grid: |
      WWWWWWW
      WS.R..W
      WW.CWLW
      WW.W..W
      WWWWWWW
    expect: {distances: [1, 2, 3, -1, -1, -1, -1]}
  - name: seen at the start
    grid: |
      WWWWW
      WS.CW
      W.WWW
      WWWWW
    expect: {distances: [-1, -1]}

judge:
  input:
    read:
      - ints: {n: [4, 100], m: [4, 100]}
      - grid: {shape: [n, m]}
  promises:
    - walled_border
    - occurs: {symbols: "CLRUD", times: any}
  output:
    explored: "{distances}"
    distances: {each: "{value}\n", unreached: "-1"}
