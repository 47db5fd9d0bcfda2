title: HDU 1242 Rescue
source: https://acm.hdu.edu.cn/showproblem.php?pid=1242
description: >
  A prisoner is at a, in a prison with walls #. A friend waits at each r. A step up, down, left or
  right takes one unit of time, and a step onto a guard x takes two. How soon can any of the friends
  reach the prisoner?

rule: grid4
walls: "#"
floor: "."
costs: {x: 2}
starts: {mark: r}
goal: {mark: a}

cases:
  - name: round the guards
    grid: |
      rxxxa
      .....
    expect: {cost: 6}
  - name: the nearer friend
    grid: |
      r...#r
      .#.axx
    expect: {cost: 4}
  - name: walled in
    grid: |
      r#a
    expect: {unreachable: true}

judge:
  input:
    cases: eof
    read:
      - ints: {n: [1, 200], m: [1, 200]}
      - grid: {shape: [n, m]}
  promises:
    - occurs: {symbols: r, times: [1, any]}
  output:
    found: "{cost}\n"
    unreachable: "Poor ANGEL has to stay in the prison all his life.\n"

assignment:
  memory_limit: 64 MB
