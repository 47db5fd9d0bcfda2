from collections import deque


def escape(grid, height, width):
    cells = [(r, c) for r in range(height) for c in range(width) if grid[r][c] in "*@"]
    fires = [(r, c, -1) for r, c in cells if grid[r][c] == "*"]
    runner = [(r, c, 0) for r, c in cells if grid[r][c] == "@"]
    queue = deque(fires + runner)
    while queue:
        r, c, steps = queue.popleft()
        for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
            if not (0 <= y < height and 0 <= x < width):
                if steps >= 0:
                    return steps + 1
            elif grid[y][x] == ".":
                grid[y][x] = "#"
                queue.append((y, x, steps + 1 if steps >= 0 else -1))
    return "IMPOSSIBLE"


for _ in range(int(input())):
    width, height = map(int, input().split())
    print(escape([list(input()) for _ in range(height)], height, width))
