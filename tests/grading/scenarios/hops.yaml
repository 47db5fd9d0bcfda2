title: A grid of numbers, and a teacher's own rule
rule: hops.cpp
start: top_left
goal: bottom_right
judge:
  input:
    read:
      - ints: {rows: [1, 300], cols: [1, 300]}
      - grid: {shape: [rows, cols], numbers: [0, 20]}
  output:
    found: "{steps}\n"
    unreachable: "-1\n"
