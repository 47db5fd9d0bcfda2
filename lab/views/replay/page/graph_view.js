// A small space drawn whole: a box for each state, in columns by distance, and a line a move.
import { columnsOf, range, shape, withCommas } from "./dom.js";
import { tr } from "./messages.js";
import { waveColour } from "./palette.js";

/**
 * @typedef {object} GraphData
 * @property {string[]} names
 * @property {number[]} columns
 * @property {number[][]} edges From, to and cost.
 * @property {number[]} goals
 * @property {boolean} costs Whether they are worth showing.
 * @property {number[]} nodes For each of the search's states.
 * @property {number[]} distances The same.
 * @property {number[]} path The search's states, from the start.
 */
/** @typedef {{x: number, y: number}} Spot */

const NODE_HEIGHT = 28;
const NODE_ROWS_APART = 62;
const NODE_COLUMN_GAP = 46;
const LONGEST_NODE_NAME = 14;

/**
 * Each state goes near those in earlier columns that lead to it, and else by name.
 * @param {GraphData} graph
 * @param {number} step From column to column.
 */
function placeNodes({ names, columns, edges }, step) {
  /** @type {Spot[]} */
  const spots = names.map(() => ({ x: 0, y: 0 }));
  [...new Set(columns)].forEach((column, index) => {
    const pull = (/** @type {number} */ node) => {
      const before = edges.filter(([from, to]) => to === node && columns[from] < column);
      return before.reduce((sum, [from]) => sum + spots[from].y / before.length, 0);
    };
    const nodes = range(0, names.length).filter((node) => columns[node] === column);
    nodes.sort((a, b) => pull(a) - pull(b) || names[a].localeCompare(names[b]));
    nodes.forEach((node, row) => {
      spots[node] = { x: index * step, y: (row - (nodes.length - 1) / 2) * NODE_ROWS_APART };
    });
  });
  return spots;
}

/**
 * A line bends if it might cross a box, or lie on its opposite.
 * @param {Spot} from
 * @param {Spot} to
 * @param {{width: number, bent: boolean, arrow: boolean, label: string, role: string}} style
 */
function graphEdge(from, to, { width, bent, arrow, label, role }) {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(across, down);
  const far = length > NODE_ROWS_APART ? width / 2 + 34 : 22;
  const bend = !bent ? 0 : across === 0 ? far : Math.min(length / 4, 70);
  const middle = {
    x: from.x + across / 2 + (bend * down) / length,
    y: from.y + down / 2 - (bend * across) / length,
  };
  const rim = (/** @type {Spot} */ { x, y }) => {
    const [dx, dy] = [middle.x - x, middle.y - y];
    const share = Math.min((width / 2 + 2) / Math.abs(dx), (NODE_HEIGHT / 2 + 2) / Math.abs(dy));
    return { x: x + dx * share, y: y + dy * share };
  };
  const [a, b] = [rim(from), rim(to)];
  const angle = (Math.atan2(b.y - middle.y, b.x - middle.x) * 180) / Math.PI;
  const head = { d: "M-8 -4L0 0L-8 4", transform: `translate(${b.x} ${b.y}) rotate(${angle})` };
  const at = { x: (a.x + b.x) / 4 + middle.x / 2, y: (a.y + b.y) / 4 + middle.y / 2 + 4 };
  return shape(
    "g",
    { class: `edge ${role}` },
    shape("path", { d: `M${a.x} ${a.y}Q${middle.x} ${middle.y} ${b.x} ${b.y}` }),
    ...(arrow ? [shape("path", head)] : []),
    ...(label ? [shape("text", at, label)] : []),
  );
}

/**
 * @param {GraphData} graph
 * @param {number} discovered
 * @param {(state: number) => string} roleOfState As in chips.js.
 */
export function drawGraph(graph, discovered, roleOfState) {
  const { names, columns, edges, nodes, distances } = graph;
  const short = names.map((name) =>
    name.length > LONGEST_NODE_NAME ? `${name.slice(0, LONGEST_NODE_NAME - 1)}…` : name,
  );
  const width = 7.9 * Math.max(...short.map(columnsOf)) + 18;
  const spots = placeNodes(graph, width + NODE_COLUMN_GAP);
  const states = names.map((_, node) => nodes.slice(0, discovered).lastIndexOf(node));
  const roles = states.map((state) => (state < 0 ? "unseen" : roleOfState(state)));
  const route = graph.path.map((state) => nodes[state]);
  const isStep = (/** @type {number} */ from, /** @type {number} */ to) =>
    roles[from] === "on-path" && route[route.indexOf(from) + 1] === to;

  const least = new Map();
  for (const [from, to, cost] of edges.filter((edge) => edge[0] !== edge[1])) {
    least.set(`${from} ${to}`, Math.min(cost, least.get(`${from} ${to}`) ?? cost));
  }
  const lines = [...least].flatMap(([pair, cost]) => {
    const [from, to] = pair.split(" ").map(Number);
    const back = least.get(`${to} ${from}`);
    const both = back === cost;
    if (both && from > to) return [];
    const walked = isStep(from, to) || (both && isStep(to, from));
    const tried = roles[from] === "current-state" || (both && roles[to] === "current-state");
    return graphEdge(spots[from], spots[to], {
      width,
      bent: Math.abs(columns[from] - columns[to]) !== 1 || (back !== undefined && !both),
      arrow: !both,
      label: graph.costs ? withCommas(cost) : "",
      role: walked ? "is-on-path" : tried ? "is-current-state" : "",
    });
  });
  const farthest = Math.max(...distances);
  const boxes = spots.map(({ x, y }, node) => {
    const distance = distances[states[node]];
    const box = { x: x - width / 2, y: y - NODE_HEIGHT / 2, width, height: NODE_HEIGHT, rx: 7 };
    const notes = [withCommas(distance), graph.goals.includes(node) ? tr("goal") : ""];
    const note = notes.slice(states[node] < 0 ? 1 : 0).filter(Boolean);
    return shape(
      "g",
      { class: `node is-${roles[node] || "done"}` },
      shape("title", {}, names[node]),
      shape("rect", states[node] < 0 ? box : { ...box, fill: waveColour(distance, farthest) }),
      shape("text", { x, y: y + 4.5 }, short[node]),
      shape("text", { class: "note", x, y: y - NODE_HEIGHT / 2 - 4 }, note.join(" · ")),
    );
  });
  const across = Math.max(...spots.map(({ x }) => x)) + width + 48;
  const down = 2 * Math.max(...spots.map(({ y }) => y)) + 96;
  const svg = shape("svg", {
    class: "graph",
    role: "img",
    "aria-label": tr("The states, and the moves between them"),
    viewBox: `${-width / 2 - 24} ${-down / 2} ${across} ${down}`,
  });
  Object.assign(svg.style, { minWidth: `${0.62 * across}px`, maxWidth: `${1.3 * across}px` });
  svg.append(...lines, ...boxes);
  return svg;
}
