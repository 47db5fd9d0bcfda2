"""A right answer to nyoj58, for the installed lab to grade."""
import sys
from collections import deque

MAZE = """111111111 100100101 100110001 101011011 100001001
          110101001 110101001 110100001 111111111""".split()

numbers = [int(word) for word in sys.stdin.read().split()]
for at in range(1, len(numbers), 4):
    start, goal = tuple(numbers[at : at + 2]), tuple(numbers[at + 2 : at + 4])
    steps, queue = {start: 0}, deque([start])
    while queue:
        row, col = here = queue.popleft()
        for near in (row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1):
            if MAZE[near[0]][near[1]] == "0" and near not in steps:
                steps[near] = steps[here] + 1
                queue.append(near)
    print(steps[goal])
