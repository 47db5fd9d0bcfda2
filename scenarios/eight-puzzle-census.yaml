title:
  en: Every position of the 8-puzzle
  zh: 八数码的所有局面
source: https://oeis.org/A089473
description:
  en: >
    With no goal, the search goes on until nothing is new. From the solved 8-puzzle it reaches
    181,440 positions, half of all the ways to lay out the tiles. How many lie at each distance?
  zh: >
    没有终点时，搜索会一直进行到找不到新状态为止。从八数码的目标局面出发，可以到达 181,440 个局面，恰好是所有摆法的一半。问每个距离上各有多少个局面？

rule: sliding-puzzle
start: 1 2 3 4 5 6 7 8 0
expect:
  layers: [1, 2, 4, 8, 16, 20, 39, 62, 116, 152, 286, 396, 748, 1024, 1893, 2512, 4485, 5638, 9529,
           10878, 16993, 17110, 23952, 20224, 24047, 15578, 14560, 6274, 3910, 760, 221, 2]
