from collections import deque

WAYS = {"L": (0, -1), "R": (0, 1), "U": (-1, 0), "D": (1, 0)}
rows, _ = map(int, input().split())
cells = {(r, c): mark for r in range(rows) for c, mark in enumerate(input())}
barred = {cell for cell in cells if cells[cell] in "WC"}
for camera in [cell for cell in cells if cells[cell] == "C"]:
    for dr, dc in WAYS.values():
        r, c = camera
        while cells[r, c] != "W":
            if cells[r, c] in ".S":
                barred.add((r, c))
            r, c = r + dr, c + dc
steps = {}
waiting = deque((cell, 0) for cell in cells if cells[cell] == "S")
while waiting:
    (r, c), count = waiting.popleft()
    if (r, c) in steps or (r, c) in barred:
        continue
    steps[r, c] = count
    if cells[r, c] in WAYS:
        dr, dc = WAYS[cells[r, c]]
        waiting.appendleft(((r + dr, c + dc), count))
    else:
        waiting.extend(((r + dr, c + dc), count + 1) for dr, dc in WAYS.values())
for cell in cells:
    if cells[cell] == ".":
        print(steps.get(cell, -1))
