title: A depth limit, and no goal
rule: grid8
origin: 1
judge:
  input:
    cases: eof
    read:
      - line: {rows: [1, 200], cols: [1, 200], start: cell, max_depth: [0, 500]}
      - grid: {shape: [rows, cols]}
  output:
    explored: "{visited}\n"
