// The page's sentences, besides those of index.html and the lessons' own. Each is whole, with named
// values, so that it can be translated.
import { tr, trN } from "../../views/replay/page/messages.js";

/** @param {string} short @param {string} label @param {string} promise */
const algorithm = (short, label, promise) => ({ short, label, promise });
const cheapest = tr("Promises the least cost.");
const nothing = tr("Promises nothing.");

export const ALGORITHMS = new Map([
  ["bfs", algorithm("BFS", tr("Breadth-first"), tr("Promises the fewest steps."))],
  ["zero-one", algorithm("0-1 BFS", "0-1 BFS", tr("For costs of 0 and 1."))],
  ["dijkstra", algorithm("Dijkstra", "Dijkstra", cheapest)],
  ["astar", algorithm("A*", "A*", cheapest)],
  ["dfs", algorithm("DFS", tr("Depth-first"), nothing)],
  ["greedy", algorithm(tr("Greedy"), tr("Greedy"), nothing)],
]);

/** @param {number} number */
const commas = (number) => number.toLocaleString("en");

export const words = {
  homeTitle: () => tr("A maze to draw on"),
  homeCase: () => tr("maze"),
  pastedTitle: () => tr("A pasted map"),
  yourCase: () => tr("your case"),
  /** @param {number} number */
  pastedCase: (number) => tr("pasted case {number}", { number }),
  /** @param {number} number */
  level: (number) => tr("level {number}", { number }),
  wall: () => tr("Wall"),
  erase: () => tr("Erase"),
  addStart: () => tr("Add start"),
  addGoal: () => tr("Add goal"),
  /** @param {string} symbol @param {number} cost */
  ground(symbol, cost) {
    if (symbol === "~") return tr("Mud · costs {cost}", { cost });
    if (symbol === "=" && cost === 0) return tr("Ice · free");
    return tr("{symbol} · costs {cost}", { symbol, cost });
  },
  /** @param {"start" | "goal"} role */
  role: (role) => (role === "start" ? tr("Start") : tr("Goal")),
  severalEnds: () => tr("For several, put ; between them."),
  /** @param {string} cell @param {"start"|"goal"|"wall"|"floor"} kind @param {boolean} carried */
  cursor(cell, kind, carried) {
    if (carried) return tr("At {cell}. The arrows carry it, and Space puts it down.", { cell });
    if (kind === "start") return tr("{cell} is a start. Space picks it up.", { cell });
    if (kind === "goal") return tr("{cell} is a goal. Space picks it up.", { cell });
    if (kind === "wall") return tr("{cell} is a wall. Space takes it away.", { cell });
    return tr("{cell} is open. Space draws here, and Shift with an arrow draws a line.", { cell });
  },

  /** @param {"first"|"map"|"regions"|"counts"|"states"|"compare"|"route"|"stopped"} stage */
  hint: (stage) =>
    ({
      first: tr("Try it: click or tap the red route to build a wall there."),
      map: tr("Drag to draw, or drag S and E. Numbers are distances from S."),
      regions: tr("Drag to draw. Cells that are joined share a colour and a number."),
      counts: tr("Drag to draw. Each number says how many shortest routes lead to its cell."),
      states: tr("This one has no map. Type a start or a goal, or press Shuffle."),
      compare: tr("Pick two algorithms, and press Play to race them. You can draw on either map."),
      route: tr("Your route is the dashed one. It stays until you change the map."),
      stopped: tr("Press Search again, or pick another problem."),
    })[stage],
  exampleOpened: () => tr("This rule needs an example of its own. Undo brings your work back."),
  /** @param {string} chosen */
  notUsed: (chosen) => tr("{chosen} is not used to find regions.", { chosen }),
  /** @param {number} cost @param {number} steps */
  costAndSteps: (cost, steps) =>
    trN("cost {cost} in {n} step", "cost {cost} in {n} steps", steps, { cost: commas(cost) }),
  /** @param {"start" | "goal"} role */
  walledCorner: (role) =>
    role === "start"
      ? tr("With no S, the route starts in the top left corner. Erase the wall that is there.")
      : tr("With no E, the route ends in the bottom right corner. Erase the wall that is there."),
  noAnswer: () => tr("No answer"),
  /** @param {boolean} stopped */
  busy: (stopped) => (stopped ? tr("Stopped, with no answer.") : tr("Searching…")),
  /** @param {string} cause */
  crash: (cause) => tr("The lab stopped, with no answer: {cause}", { cause }),
  /** @param {number} count */
  effort: (count) => trN("explored {n} state", "explored {n} states", count),
  /** @param {number} turn @param {number} turns */
  turn: (turn, turns) => tr("{turn} of {turns}", { turn: commas(turn), turns: commas(turns) }),
  /** @param {boolean} agree */
  agreement: (agree) => (agree ? tr("The two engines agree") : tr("The two engines disagree")),
  /** @param {number} count */
  more: (count) => trN("… and {n} more", "… and {n} more", count),
  route: () => tr("The route"),
  startsAt: () => tr("The start"),
  waves: () => tr("How many states lie at each distance"),
  /** @param {number} size @param {number} distance */
  wave: (size, distance) =>
    trN("{n} state at distance {at}", "{n} states at distance {at}", size, { at: distance }),

  /** @param {string | null} title */
  inputHelp: (title) =>
    title === null
      ? tr("To paste a judge's input, first pick its problem at the top of the page.")
      : tr("A judge's input is read as that of {title}.", { title }),
  /** @param {boolean} copied @param {boolean} local */
  shared(copied, local) {
    if (local) return tr("This link holds the map. It opens only where this file is, too.");
    return copied ? tr("The link is copied. It holds the whole map.") : tr("Copy this link.");
  },
  /** @param {string} file @param {string | null} rule */
  downloaded: (file, rule) =>
    rule === null
      ? tr("Run it with: bfslab run {file}", { file })
      : tr("Put {rule} beside it, and run it with: bfslab run {file}", { rule, file }),
  /** @param {number} most */
  tooLargeToShare: (most) =>
    trN(
      "This is too large for a link, which holds {n} character. Download it instead.",
      "This is too large for a link, which holds {n} characters. Download it instead.",
      most,
    ),
  /** @param {number} most @param {number} megabytes */
  linkTooLarge: (most, megabytes) =>
    tr("The link was not opened: it passes {most} characters, or {megabytes} MB unpacked.", {
      most: commas(most),
      megabytes,
    }),
  linkDamaged: () => tr("The link was not opened: it is damaged. Perhaps its end was cut off."),
  /** @param {number} most */
  badRoute: (most) =>
    trN(
      "The route is left out: a link holds only a list of up to {n} cell on a map.",
      "The route is left out: a link holds only a list of up to {n} cells on a map.",
      most,
    ),
  /** @param {string} name */
  noSuchScenario: (name) =>
    tr("This site has no scenario or case “{name}”. Pick one from the list.", {
      name: name.slice(0, 60),
    }),

  /** @param {number} number @param {number} count @param {string} title */
  task: (number, count, title) => tr("Task {number} of {count}: {title}", { number, count, title }),
  /** @param {string} moral */
  solved: (moral) => tr("Well done! {moral}", { moral }),
};
