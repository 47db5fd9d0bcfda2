title: Words in the input
rule: word-ladder
cases:
  - params: {words: [cold, cord, card, ward, warm, worm]}
    start: cold
    goal: warm
judge:
  input:
    read:
      - line: {start: word, goal: word}
      - ints: {n: [1, 2000]}
      - lines: {words: {count: n, each: word}}
  output:
    found: "{steps}\n"
    unreachable: "none\n"
