import sys

n, m, *ends = map(int, sys.stdin.read().split())
near = [[] for _ in range(n + 1)]
for a, b in zip(ends[::2], ends[1::2]):
    near[a].append(b)
    near[b].append(a)
after, queue = {n: 0}, [n]
for a in queue:
    for b in near[a]:
        if b not in after:
            after[b] = a
            queue.append(b)
route = [1]
while after.get(route[-1]):
    route.append(after[route[-1]])
print(*((len(route), " ".join(map(str, route))) if 1 in after else ["IMPOSSIBLE"]), sep="\n")
