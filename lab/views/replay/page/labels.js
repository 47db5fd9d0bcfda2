// The page is written for breadth-first search. This rewords it for the other algorithms.
import { byId, element } from "./dom.js";

/**
 * Each line of code, with its name in the timeline and its event in Boost's visitor.
 * @param {import("./search.js").Search} search
 */
function codeByCost({ queueName, data }) {
  /** @type {Record<string, string>} */
  const pushes = {
    "zero-one": "push next: front if free, else back",
    dijkstra: "heap.push(next, total)",
    astar: "heap.push(next, total + estimate)",
  };
  return [
    ["start", "push each start, at cost 0", "discover_vertex"],
    ["while", `while the ${queueName} is not empty:`, ""],
    ["pop", `  current = ${queueName}.pop()`, "examine_vertex"],
    ["goal", "  if current is the goal: stop", ""],
    ["move", "  for next, total in moves:", "examine_edge"],
    ["seen", "    if no cheaper: skip", "edge_not_relaxed"],
    ["link", "    cost[next] = total", "edge_relaxed"],
    ["push", `    ${pushes[data.algorithm]}`, ""],
    ["walk", "walk back from the goal", ""],
  ];
}

/** @param {import("./search.js").Search} search */
export function relabel(search) {
  if (search.isBfs) return;
  const { queueName } = search;
  byId("queue-name").textContent = queueName[0].toUpperCase() + queueName.slice(1);
  byId("quiz-name").textContent = `Which state leaves the ${queueName} next?`;
  byId("key-distance").textContent = `${search.distanceName} 0`;
  byId("key-waiting").textContent = `in the ${queueName}`;
  byId("by-turn").textContent = "state";
  byId("map").setAttribute("aria-label", `The map, coloured by ${search.distanceName}`);
  if (!search.byCost) {
    byId("by-wave").remove();
    for (const code of byId("code").querySelectorAll("code")) {
      code.textContent = code.textContent.replace("enqueue", "push").replace("queue", queueName);
    }
    return;
  }
  const rows = codeByCost(search).map(([line, code, event]) => {
    const row = element("li", "", element("code", "", code), element("em", "", event));
    row.dataset.line = line;
    return row;
  });
  byId("code").replaceChildren(...rows);
}
