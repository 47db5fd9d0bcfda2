wall = [input().split() for _ in range(5)]
routes = [[(0, 0)]]
seen = set()
while routes:
    route = routes.pop(0)
    r, c = route[-1]
    if (r, c) in seen:
        continue
    seen.add((r, c))
    if (r, c) == (4, 4):
        break
    for y, x in ((r, c - 1), (r - 1, c), (r + 1, c), (r, c + 1)):
        if 0 <= y < 5 and 0 <= x < 5 and wall[y][x] == "0":
            routes.append(route + [(y, x)])
for cell in route:
    print(cell)
