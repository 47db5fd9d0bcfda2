title: An edge list, and a path of vertices
rule: graph
cases:
  - params: {vertices: 5, edges: [[1, 2], [1, 3], [1, 4], [2, 3], [5, 4]]}
    start: 1
    goal: 5
judge:
  input:
    cases: count
    read:
      - ints: {vertices: [2, 20000], m: [1, 40000], start: [1, vertices], goal: [1, vertices]}
      - lines: {edges: {count: m, each: [[1, vertices], [1, vertices]]}}
  output:
    found: "Case {case}: {cells}\n{path}\n"
    unreachable: "Case {case}: no way\n"
    path: {between: " "}
