import json

box = json.loads(input())
cells = {(r, c): value for r, row in enumerate(box) for c, value in enumerate(row)}
fresh = {cell for cell in cells if cells[cell] == 1}
front, minutes = {cell for cell in cells if cells[cell] == 2}, 0
while fresh and front:
    front = fresh & {to for r, c in front for to in [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]}
    fresh -= front
    minutes += 1
print(-1 if fresh else minutes)
