from collections import deque

start = "".join(input().split())
dist = {start: 0}
queue = deque([start])
while queue[0] != "123456780":
    board = queue.popleft()
    hole = board.index("0")
    for to in (hole - 3, hole + 3, hole - 1, hole + 1):
        if 0 <= to < 9 and (to // 3 == hole // 3 or to % 3 == hole % 3):
            moved = board.translate({48: board[to], ord(board[to]): "0"})
            if moved not in dist:
                dist[moved] = dist[board] + 1
                queue.append(moved)
print(dist["123456780"])
