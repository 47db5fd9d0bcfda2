a, b, c = map(int, input().split())
plans = {(0, 0): []}
queue = [(0, 0)]
while queue:
    x, y = queue.pop(0)
    if x == c or y == c:
        print(len(plans[x, y]), *plans[x, y], sep="\n")
        break
    there, back = min(x, b - y), min(y, a - x)
    for name, to in (
        ("POUR(2,1)", (x + back, y - back)),
        ("POUR(1,2)", (x - there, y + there)),
        ("DROP(2)", (x, 0)),
        ("DROP(1)", (0, y)),
        ("FILL(2)", (x, b)),
        ("FILL(1)", (a, y)),
    ):
        if to not in plans:
            plans[to] = plans[x, y] + [name]
            queue.append(to)
else:
    print("impossible")
