# An assignment with secrets, none of which may reach the site.
title: Steps along a line
rule: number-line
params: {moves: [-1, +2], min: 0, max: 50}
start: 5
goal: 8
expect: {steps: 3}
judge:
  input:
    cases: once
    read:
      - ints: {start: [0, 50], goal: [0, 50]}
  output:
    found: "{steps}\n"
assignment:
  time_limit: 30 s
  memory_limit: 64 MB
  seed: 918273645
  tests: secret-tests
  solutions:
    right: [secret-solution.cpp]
