title:
  en: Every position of the 2x2x2 cube
  zh: 二阶魔方的所有状态
source: https://oeis.org/A079761
description:
  en: >
    Hold one corner of the cube still, and turn the up, right or front face by a quarter or a half
    turn. That reaches 3,674,160 positions. How many lie at each distance from the solved cube?
  zh: >
    固定魔方的一个角块，每步把上面、右面或前面转动 90 度或 180 度，一共可以得到 3,674,160 个状态。问与还原状态的每个距离上各有多少个状态？

rule: pocket-cube
params:
  metric: half
expect:
  layers: [1, 9, 54, 321, 1847, 9992, 50136, 227536, 870072, 1887748, 623800, 2644]
