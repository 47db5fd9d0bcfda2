for case in range(1, int(input()) + 1):
    n, m, start, goal = map(int, input().split())
    roads = [[] for _ in range(n + 1)]
    for _ in range(m):
        a, b = map(int, input().split())
        roads[a].insert(0, b)
        roads[b].insert(0, a)
    came = {start: None}
    queue = [start]
    for at in queue:
        for to in roads[at]:
            if to not in came:
                came[to] = at
                queue.append(to)
    if goal not in came:
        print(f"Case {case}: no way")
        continue
    path = [goal]
    while came[path[-1]]:
        path.append(came[path[-1]])
    print(f"Case {case}: {len(path)}")
    print(*reversed(path))
