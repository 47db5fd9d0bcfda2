import sys
from collections import deque

JUMPS = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]

for line in sys.stdin:
    a, b, c, d = map(int, line.split())
    dist = [[-1] * 301 for _ in range(301)]
    dist[a][b] = 0
    queue = deque([(a, b)])
    while dist[c][d] < 0:
        r, s = queue.popleft()
        for dr, ds in JUMPS:
            y, x = r + dr, s + ds
            if 0 <= y <= 300 and 0 <= x <= 300 and dist[y][x] < 0:
                dist[y][x] = dist[r][s] + 1
                queue.append((y, x))
    print(dist[c][d])
