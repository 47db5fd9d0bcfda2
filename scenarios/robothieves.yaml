title:
  en: CCC 2018 RoboThieves
  zh: CCC 2018 机器人大盗
source:
  en: Canadian Computing Competition 2018, Senior problem 3
  zh: 2018 年加拿大计算机竞赛高级组第 3 题
description:
  en: >
    A robot starts at S in a factory with walls W, and steps up, down, left or right. A belt L, R, U
    or D carries it one cell left, right, up or down, which counts as no step; belts may carry it
    round for ever. A camera C sees along its row and its column as far as the next wall. The robot
    may never be on a camera or on a cell that one sees, even at the start, except that it is safe
    on a belt. For each empty cell, which is a full stop, how few steps bring the robot there?
  zh: >
    工厂里 W 是墙，机器人从 S 出发，每步可以向上下左右移动一格。传送带 L、R、U、D 会把它向左、右、上、下送一格，这不计入步数；传送带也可能让它永远转圈。摄像头 C 能看到同一行和同一列的格子，直到被墙挡住为止。机器人任何时候（包括出发时）都不能位于摄像头上或被摄像头看到的格子上，但在传送带上是安全的。对每块空地（用英文句点表示），求机器人到达那里的最少步数。

rule: conveyors
walls: "W"
floor: "."
ask: distances
targets: {mark: "."}
algorithm: zero-one

cases:
  - name: {en: a ride past the camera, zh: 乘传送带躲过摄像头}
    grid: |
      WWWWWWW
      WS.R..W
      WW.CWLW
      WW.W..W
      WWWWWWW
    expect: {distances: [1, 2, 3, -1, -1, -1, -1]}
  - name: {en: seen at the start, zh: 一开始就被看到}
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
