// The code, and the labels, that depend on the algorithm.
import { byId, element } from "./dom.js";
import { tr, trAs } from "./messages.js";

/** @typedef {import("./search.js").Search} Search */
/**
 * A line's name in the timeline, its indent, its text, and its event in Boost's visitor.
 * @typedef {[string, number, string, string]} CodeLine
 */

/** @param {Search} search @returns {CodeLine[]} */
function codeByMarks({ isBfs, container, terms }) {
  const start = isBfs ? tr("mark and enqueue each start") : tr("mark and push each start");
  return [
    ["start", 0, start, "discover_vertex"],
    ["while", 0, tr("while the {queue} is not empty:", terms), ""],
    ["pop", 1, `current = ${container}.pop()`, "examine_vertex"],
    ["move", 1, "for next in moves(current):", "examine_edge"],
    ["seen", 2, "if marked(next): continue", "non_tree_edge"],
    ["link", 2, "predecessor[next] = current", "tree_edge"],
    ["push", 2, `mark(next); ${container}.push(next)`, "discover_vertex"],
    ["goal", 2, tr("if next is the goal: stop"), ""],
    ["walk", 0, tr("walk back from the goal"), ""],
  ];
}

/** @param {Search} search @returns {CodeLine[]} */
function codeByCost({ container, terms, data }) {
  /** @type {Record<string, string>} */
  const pushes = {
    "zero-one": tr("push next: front if free, else back"),
    dijkstra: "heap.push(next, total)",
    astar: "heap.push(next, total + estimate)",
  };
  return [
    ["start", 0, tr("push each start, at cost 0"), "discover_vertex"],
    ["while", 0, tr("while the {queue} is not empty:", terms), ""],
    ["pop", 1, `current = ${container}.pop()`, "examine_vertex"],
    ["goal", 1, tr("if current is the goal: stop"), ""],
    ["move", 1, "for next, total in moves:", "examine_edge"],
    ["seen", 2, tr("if no cheaper: skip"), "edge_not_relaxed"],
    ["link", 2, "cost[next] = total", "edge_relaxed"],
    ["push", 2, pushes[data.algorithm], ""],
    ["walk", 0, tr("walk back from the goal"), ""],
  ];
}

/** @param {Search} search */
export function showLabels(search) {
  const { container, terms } = search;
  const names = { queue: tr("Queue"), deque: tr("Deque"), heap: tr("Heap"), stack: tr("Stack") };
  byId("queue-name").textContent = names[container];
  byId("quiz-name").textContent = search.isBfs
    ? tr("Which state leaves the queue next?")
    : tr("Which state leaves the {queue} next?", terms);
  byId("key-distance").textContent = tr("{measure} {value}", { ...terms, value: 0 });
  byId("key-waiting").textContent = tr("in the {queue}", terms);
  byId("map").setAttribute("aria-label", tr("The map, coloured by {measure}", terms));
  if (!search.isBfs) byId("by-turn").textContent = trAs("step by", "state");
  if (!search.promisesBest) byId("by-wave").remove();
  for (const [line, depth, code, event] of (search.byCost ? codeByCost : codeByMarks)(search)) {
    const text = element("code", "", "  ".repeat(depth) + code);
    const row = element("li", "", text, element("em", "", event));
    row.dataset.line = line;
    byId("code").append(row);
  }
}
