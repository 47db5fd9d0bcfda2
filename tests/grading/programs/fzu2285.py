import sys
from collections import deque


def search(grid, n, start):
    dist = {start: 0}
    queue = deque([start])
    while queue:
        r, c = queue.popleft()
        if grid[r][c] == "E":
            return dist[r, c]
        for y, x in ((r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)):
            if 0 <= y < n and 0 <= x < n and grid[y][x] != "#" and (y, x) not in dist:
                dist[y, x] = dist[r, c] + 1
                queue.append((y, x))
    return -1


words = iter(sys.stdin.read().split())
for word in words:
    n = int(word)
    grid = [next(words) for _ in range(n)]
    start = next((r, row.index("S")) for r, row in enumerate(grid) if "S" in row)
    print(search(grid, n, start))
