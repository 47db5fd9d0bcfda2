JUMPS = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]


def search(n, start, goal):
    layer, seen, steps = [start], {start}, 0
    while goal not in layer:
        following = []
        for r, c in layer:
            for dr, dc in JUMPS:
                to = (r + dr, c + dc)
                if 0 <= to[0] < n and 0 <= to[1] < n and to not in seen:
                    seen.add(to)
                    following.append(to)
        layer = following
        steps += 1
    return steps


for _ in range(int(input())):
    n = int(input())
    print(search(n, tuple(map(int, input().split())), tuple(map(int, input().split()))))
