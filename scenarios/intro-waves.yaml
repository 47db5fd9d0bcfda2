title:
  en: BFS 入门 (A first wave)
  zh: BFS 入门：第一圈波纹
source:
  en: The tutorial "BFS理解入门", its opening example
  zh: 教程《BFS理解入门》开头的例子
description:
  en: >
    An open floor of 4 rows and 6 columns, counted from 1. With no wall in the way, the search
    spreads from one corner as a diagonal wave, one step further each round, until it touches the
    opposite corner.
  zh: >
    一片 4 行 6 列的空地，行和列都从 1 开始编号。没有墙的阻挡，搜索从一个角出发，像波纹一样沿对角方向扩散，每一轮向外推进一步，直到碰到对面的角。

rule: grid4
params:
  order: RDLU
origin: 1
size: [4, 6]

cases:
  - name: {en: corner to corner, zh: 从一角到对角}
    start: [1, 1]
    goal: [4, 6]
    expect:
      steps: 8
      layers: [1, 2, 3, 4]
