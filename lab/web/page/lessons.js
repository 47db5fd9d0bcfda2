// The lessons of docs/, as tasks. Each is judged from what the lab says of the reader's map.
import { tr, trN } from "../../views/replay/page/messages.js";

/**
 * @typedef {import("./types.js").Result & {settled: number}} Outcome
 * @typedef {object} Attempt
 * @property {Outcome} own
 * @property {Outcome} other The rival's, or the reference's.
 * @property {number} added Walls.
 * @property {number} removed
 * @property {import("./terrain.js").Terrain} terrain
 *
 * @typedef {object} Task
 * @property {string} id
 * @property {string} title
 * @property {string} idea
 * @property {string} text
 * @property {string} moral
 * @property {import("./types.js").Keys} keys
 * @property {string[]} tools Brushes, "ends" for dragging them, and "params".
 * @property {string} [rival] An algorithm to show beside the map's own.
 * @property {import("./types.js").Keys} [reference] A search that is not shown.
 * @property {(attempt: Attempt) => string | null} fault What is not yet right; null once all is.
 */

/** @param {string} rows Parted by blanks. */
const maze = (rows, algorithm = "bfs") => ({
  rule: "grid4",
  algorithm,
  grid: `${rows.replaceAll(" ", "\n")}\n`,
});
const ROOMS = maze("....#.... .S..#.... ......... ....#..E. ....#.##. .........");
const HALLS = maze("...#..... .#.#.###. .#S..#... .###.#.#. ..E#...#. .#...#...");
const FLOOR = "...........";
const FIELD = `${FLOOR} ${FLOOR} ${FLOOR} .S.......E. ${FLOOR} ${FLOOR} ${FLOOR}`;
const ORDERED = { ...maze("S..... ...... ...... .....E"), params: { order: "DURL" } };

const cutOff = () => tr("Now there is no route at all. Leave a way through.");
const rebuild = () => tr("Put the old walls back: this task only adds walls.");

/** @param {Attempt} attempt @param {boolean} done */
function unlessBeaten({ own, other }, done) {
  if (own.steps === null || other.steps === null) return cutOff();
  if (done) return null;
  return trN(
    "Not yet: the routes take {left} and {n} step.",
    "Not yet: the routes take {left} and {n} steps.",
    other.steps,
    { left: own.steps },
  );
}

/** @type {Task[]} */
export const lessons = [
  {
    id: "detour",
    title: tr("One wall"),
    idea: tr("Breadth-first search spreads like a wave. Each number is the fewest steps from S."),
    text: tr("Add one wall that makes the route longer."),
    moral: tr("Every shortest route needed that cell. Elsewhere, another is just as short."),
    keys: ROOMS,
    reference: ROOMS,
    tools: ["wall"],
    fault({ own, other, added, removed }) {
      if (removed > 0) return rebuild();
      if (added !== 1) return tr("Add exactly one wall. Click a wall to take it away again.");
      if (own.steps === null) return cutOff();
      if (own.steps !== other.steps) return null;
      return trN(
        "Still {n} step: a route as short goes round it.",
        "Still {n} steps: a route as short goes round it.",
        own.steps,
      );
    },
  },
  {
    id: "cut",
    title: tr("No way through"),
    idea: tr("Cells that are found wait in a queue. The search ends when the queue is empty."),
    text: tr("Cut E off from S, with only two new walls."),
    moral: tr("The queue ran empty. That proves that no route exists, and is an answer too."),
    keys: ROOMS,
    tools: ["wall"],
    fault({ own, added, removed }) {
      if (removed > 0) return rebuild();
      if (added > 2) return trN("That is {n} wall.", "That is {n} walls. Use only two.", added);
      return own.steps === null ? null : tr("The wave still gets through. Where is it narrowest?");
    },
  },
  {
    id: "farthest",
    title: tr("The last wave"),
    idea: tr("The search stops as soon as it finds E, so grey cells were never looked at."),
    text: tr("Drag E to a cell that takes the most steps to reach."),
    moral: tr("Cells are found in order of distance, so the farthest is found last."),
    keys: HALLS,
    reference: { ...HALLS, grid: HALLS.grid.replace("E", ".") },
    tools: ["ends"],
    fault({ own, other }) {
      if (own.path[0] !== "(2, 2)") return tr("Leave S where it was, at (2, 2).");
      if (own.steps === other.layers.length - 1) return null;
      return trN(
        "That takes {n} step, and some cell takes more.",
        "That takes {n} steps, and some cell takes more.",
        own.steps ?? 0,
      );
    },
  },
  {
    id: "order",
    title: tr("Two right answers"),
    idea: tr("Each cell tries its moves in one order: here Down, Up, Right, Left."),
    text: tr("Change the order of the moves, under Rule, so that the route changes."),
    moral: tr("The order picks among equal routes. It never changes the number of steps."),
    keys: ORDERED,
    reference: ORDERED,
    tools: ["params"],
    fault: ({ own, other }) =>
      String(own.path) !== String(other.path)
        ? null
        : tr("The route is the same. Only Down and Right lead to E: which is tried first?"),
  },
  {
    id: "knight",
    title: tr("Near, but far"),
    idea: tr("The same search works for any moves. Here S jumps as a chess knight does."),
    text: tr("Drag S and E to cells that touch, even by a corner, and yet are 4 jumps apart."),
    moral: tr("Distance is counted in moves, and the edge of the board takes moves away."),
    keys: { rule: "knight", size: [8, 8], start: [3, 3], goal: [6, 5] },
    tools: ["ends"],
    fault({ own, terrain }) {
      const [from, to] = Object.values(terrain.ends).map(([cell]) => terrain.coordinates(cell));
      if (from.some((n, i) => Math.abs(n - to[i]) > 1)) return tr("S and E do not touch yet.");
      if (own.steps === 4) return null;
      return trN(
        "They are {n} jump apart. Try a corner.",
        "They are {n} jumps apart. Try a corner.",
        own.steps ?? 0,
      );
    },
  },
  {
    id: "stack",
    title: tr("Why a queue?"),
    idea: tr("With a stack in place of the queue, the search runs on from the newest cell."),
    text: tr("It was lucky here. Add walls until its route is at least 4 steps too long."),
    moral: tr("A stack finds a route. Only a queue, oldest first, finds the shortest."),
    keys: { ...maze(FIELD, "dfs"), params: { order: "ULDR" } },
    rival: "bfs",
    tools: ["wall"],
    fault: (a) => unlessBeaten(a, (a.own.steps ?? 0) >= (a.other.steps ?? 0) + 4),
  },
  {
    id: "mud",
    title: tr("Shortest is not cheapest"),
    idea: tr("A step into mud costs 5. Breadth-first search counts steps; Dijkstra adds costs."),
    text: tr("Draw a map on which the route of breadth-first search is not the cheapest."),
    moral: tr("Dijkstra takes the cheapest waiting cell first, so it walks round the mud."),
    keys: maze(FIELD),
    rival: "dijkstra",
    tools: ["mud", "erase"],
    fault: ({ own, other }) =>
      own.cost !== other.cost
        ? null
        : tr("Both routes cost {cost}. Put mud in the way, and leave a way round.", {
            cost: own.cost ?? 0,
          }),
  },
  {
    id: "ice",
    title: tr("Free moves"),
    idea: tr("A step onto ice is free. 0-1 BFS puts such a cell at the front of its queue."),
    text: tr("Lay ice so that the cheapest route takes more steps than the shortest."),
    moral: tr("Free cells go first, so cells still leave in order of cost, with no heap."),
    keys: maze(FIELD, "zero-one"),
    rival: "bfs",
    tools: ["ice", "erase"],
    fault: (a) => unlessBeaten(a, (a.own.cost ?? 0) < (a.other.cost ?? 0)),
  },
  {
    id: "greedy",
    title: tr("A trap for the greedy"),
    idea: tr("Greedy search takes whichever cell looks nearest to E. A* counts the way there too."),
    text: tr("Draw walls that lure greedy search onto a longer route than that of A*."),
    moral: tr("Looking near is not being near. A* adds the steps so far, and is not fooled."),
    keys: maze(FIELD, "greedy"),
    rival: "astar",
    tools: ["wall"],
    fault: (a) => unlessBeaten(a, a.own.steps !== a.other.steps),
  },
  {
    id: "estimate",
    title: tr("When the estimate misleads"),
    idea: tr("A* is steered by an estimate that ignores walls. In the open it explores little."),
    text: tr("Draw walls until A* explores at least half as many cells as Dijkstra."),
    moral: tr("A poor estimate costs A* time, but never the best route."),
    keys: maze(FIELD, "astar"),
    rival: "dijkstra",
    tools: ["wall"],
    fault({ own, other }) {
      if (own.steps === null) return cutOff();
      if (2 * own.settled >= other.settled) return null;
      return trN(
        "A* explores {n} cell, and Dijkstra {many}. Try a long wall.",
        "A* explores {n} cells, and Dijkstra {many}. Try a long wall.",
        own.settled,
        { many: other.settled },
      );
    },
  },
];

/**
 * @param {number} index
 * @returns {import("./store.js").Work}
 */
export function openTask(index) {
  const { title, keys } = lessons[index];
  return { name: null, index, keys: { title, ...keys }, edited: false };
}
