title: Every position of the 2x2x2 cube
source: https://oeis.org/A079761
description: >
  Hold one corner of the cube still, and turn the up, right or front face by a quarter or a half
  turn. That reaches 3,674,160 positions. How many lie at each distance from the solved cube?

rule: pocket-cube
params:
  metric: half
expect:
  layers: [1, 9, 54, 321, 1847, 9992, 50136, 227536, 870072, 1887748, 623800, 2644]
