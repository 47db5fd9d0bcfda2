start, goal = input().split()
unseen = {input() for _ in range(int(input()))} - {start}
layer, steps = {start}, 0
while layer and goal not in layer:
    layer = unseen & {
        word[:i] + letter + word[i + 1 :]
        for word in layer
        for i in range(len(word))
        for letter in "abcdefghijklmnopqrstuvwxyz"
    }
    unseen -= layer
    steps += 1
print(steps if layer else "none")
