import sys


def fill(start):
    stack = [start]
    floor[start] = False
    while stack:
        at = stack.pop()
        for step in 1, -1, width, -width:
            if floor[at + step]:
                floor[at + step] = False
                stack.append(at + step)


_, cols, *rows = sys.stdin.read().split()
width = int(cols) + 2
floor = [c == "." for row in ["#" * int(cols), *rows, "#" * int(cols)] for c in f"#{row}#"]
rooms = 0
for cell in range(len(floor)):
    if floor[cell]:
        rooms += 1
        fill(cell)
print(rooms)
