farmer, cow = map(int, input().split())
steps = {farmer: 1}
queue = [farmer]
for here in queue:
    if here == cow:
        print(steps[here])
        break
    for there in here - 1, here + 1, 2 * here:
        if 0 <= there <= 100000 and there not in steps:
            steps[there] = steps[here] + 1
            queue.append(there)
