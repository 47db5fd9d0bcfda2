// The cards of text: the queue, the current state, the code and the path.
import { chip, leftOut, priorityText, whereFrom } from "./chips.js";
import { byId, counted, element, range, withCommas } from "./dom.js";

/** @typedef {import("./search.js").Search} Search */
/** @typedef {import("./timeline.js").Scene} Scene */

const QUEUE_FRONT = 24;
const QUEUE_BACK = 4;
const MOST_MOVES = 16;
const LONGEST_WHOLE_PATH = 60;
const PATH_END = 10;

/**
 * @param {Search} search
 * @param {Scene} scene
 */
export function showQueue(search, scene) {
  const waiting = search.waiting(scene);
  const end = search.queueName === "stack" ? "top first" : "front first";
  const order = search.queueName === "heap" ? `least ${search.priorityName} first` : end;
  byId("queue-size").textContent =
    waiting.length === 0 ? "empty" : `${counted(waiting.length, "state")}, ${order}`;
  const one = (/** @type {number} */ state) => {
    const fresh = search.parents[state] === scene.active;
    const made = chip(search, state, fresh ? "fresh" : "");
    if (!search.byCost && search.queueName !== "heap") return made;
    const old = search.replaced[state];
    const struck = fresh && old !== state ? [element("s", "", priorityText(search, old)), " "] : [];
    made.append(" = ", ...struck, priorityText(search, state));
    return made;
  };
  const backStart = Math.max(QUEUE_FRONT, waiting.length - QUEUE_BACK);
  byId("queue").replaceChildren(
    ...waiting.slice(0, QUEUE_FRONT).map(one),
    ...leftOut(backStart - QUEUE_FRONT),
    ...waiting.slice(backStart).map(one),
  );
}

/**
 * @param {Search} search
 * @param {import("./search.js").Move} move
 */
function outcomeText(search, { to, enqueued, total }) {
  if (!search.byCost) return enqueued ? "enqueued" : "seen before";
  if (!enqueued) return `${withCommas(total)} is no better`;
  const old = search.replaced[to];
  return old === to
    ? `new at ${withCommas(total)}`
    : `improved ${withCommas(search.distances[old])} to ${withCommas(total)}`;
}

/**
 * @param {Search} search
 * @param {Scene} scene
 * @param {number} index
 */
function moveRow(search, scene, index) {
  const { label, to, enqueued } = scene.moves[index];
  const kind = index >= scene.settled ? "untried" : enqueued ? "enqueued" : "seen";
  const words = kind === "untried" ? "" : outcomeText(search, scene.moves[index]);
  return element(
    "li",
    index === scene.move ? `${kind} current` : kind,
    element("b", "", label),
    chip(search, to),
    element("span", "", words),
  );
}

/**
 * @param {Search} search
 * @param {Scene} scene
 */
export function showCurrent(search, scene) {
  const { active, moves } = scene;
  byId("active").textContent = active < 0 ? "nothing" : whereFrom(search, active);
  if (active < 0) return byId("moves").replaceChildren();
  const first = Math.max(scene.move + 1 - MOST_MOVES, 0);
  const shown = range(first, Math.min(first + MOST_MOVES, moves.length));
  const rows = shown.map((index) => moveRow(search, scene, index));
  for (const more of leftOut(moves.length - shown.length)) rows.push(element("li", "", more));
  if (!search.knowsAllMoves(scene.turn)) {
    rows.push(element("li", "aside", "This far in, the page lists only the moves that enqueue."));
  } else if (active === search.data.goal) {
    rows.push(element("li", "aside", "It is the goal, so its moves are not tried."));
  } else if (moves.length === 0) {
    rows.push(element("li", "aside", "It has no moves."));
  }
  const list = element("ul", moves.length > 4 ? "many" : "", ...rows);
  byId("moves").replaceChildren(chip(search, active, "current-state", true), list);
}

/**
 * Lights the current line. For a whole turn, the other lines that ran are tinted.
 * @param {Search} search
 * @param {Scene} scene
 */
export function showCode(search, scene) {
  const ran = new Set();
  if (scene.whole && scene.active >= 0) {
    ran.add("while");
    if (search.byCost) ran.add("goal");
    if (scene.moves.length > 0) ran.add("move").add("seen");
    if (scene.moves.some((move) => move.enqueued)) ran.add("link").add("push").add("goal");
  }
  for (const row of byId("code").querySelectorAll("li")) {
    row.classList.toggle("ran", ran.has(row.dataset.line));
    row.setAttribute("aria-current", row.dataset.line === scene.line ? "step" : "false");
  }
}

/**
 * @param {Search} search
 * @param {Scene} scene
 */
export function showPath(search, { walked, ended }) {
  byId("path-size").textContent = walked > 0 ? counted(walked - 1, "step") : "";
  if (walked === 0) {
    const why = ended ? "There is none to show." : "It is known only once a goal is found.";
    return byId("path").replaceChildren(element("span", "aside", why));
  }
  const stop = (/** @type {number} */ back) => {
    const made = chip(search, search.path[back], "", true);
    if (back === 0) return [made];
    const label = search.data.pathLabels[search.path.length - back] ?? "";
    return [element("span", "link", `← ${label}`), made];
  };
  const headEnd = search.path.length <= LONGEST_WHOLE_PATH ? walked : Math.min(PATH_END, walked);
  const tailStart = Math.max(headEnd, walked - PATH_END);
  byId("path").replaceChildren(
    ...range(0, headEnd).flatMap(stop),
    ...leftOut(tailStart - headEnd),
    ...range(tailStart, walked).flatMap(stop),
  );
}

/**
 * @param {Search} search
 * @param {Scene} scene
 */
export function progressText(search, { turn, discovered }) {
  const wave = turn === 0 ? 0 : search.waveAt[turn - 1];
  const verb = search.byCost ? "settle" : search.isBfs ? "dequeue" : "pop";
  return [
    `${verb} ${withCommas(turn)} of ${withCommas(search.turns)}`,
    ...(search.promisesBest ? [`wave ${withCommas(wave)}`] : []),
    search.byCost
      ? `${counted(discovered, "route")} found`
      : `${withCommas(discovered)} discovered`,
  ].join(" · ");
}
