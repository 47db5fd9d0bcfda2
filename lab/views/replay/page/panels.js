// The cards of text: the queue, the state in hand, the code and the path.
import { chip, leftOut, whereFrom } from "./chips.js";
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
export function showQueue(search, { turn, discovered, hand }) {
  const size = discovered - turn;
  byId("queue-size").textContent = size === 0 ? "empty" : `${counted(size, "state")}, front first`;
  const one = (/** @type {number} */ state) =>
    chip(search, state, search.parents[state] === hand ? "fresh" : "");
  const frontEnd = Math.min(turn + QUEUE_FRONT, discovered);
  const backStart = Math.max(frontEnd, discovered - QUEUE_BACK);
  byId("queue").replaceChildren(
    ...range(turn, frontEnd).map(one),
    ...leftOut(backStart - frontEnd),
    ...range(backStart, discovered).map(one),
  );
}

/**
 * @param {Search} search
 * @param {Scene} scene
 * @param {number} index
 */
function moveRow(search, scene, index) {
  const { label, to, enqueued } = scene.moves[index];
  const kind = index >= scene.settled ? "untried" : enqueued ? "enqueued" : "seen";
  const words = { untried: "", enqueued: "enqueued", seen: "seen before" }[kind];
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
export function showHand(search, scene) {
  const { hand, moves } = scene;
  byId("hand").textContent = hand < 0 ? "nothing" : whereFrom(search, hand);
  if (hand < 0) return byId("moves").replaceChildren();
  const first = Math.max(scene.move + 1 - MOST_MOVES, 0);
  const shown = range(first, Math.min(first + MOST_MOVES, moves.length));
  const rows = shown.map((index) => moveRow(search, scene, index));
  for (const more of leftOut(moves.length - shown.length)) rows.push(element("li", "", more));
  if (!search.knowsAllMoves(scene.turn)) {
    rows.push(element("li", "aside", "This far in, the page lists only the moves that enqueue."));
  } else if (moves.length === 0) {
    rows.push(element("li", "aside", "It has no moves."));
  }
  const list = element("ul", moves.length > 4 ? "many" : "", ...rows);
  byId("moves").replaceChildren(chip(search, hand, "in-hand", true), list);
}

/**
 * Lights the current line. For a whole turn, the other lines that ran are tinted.
 * @param {Search} search
 * @param {Scene} scene
 */
export function showCode(search, scene) {
  const ran = new Set();
  for (const { to, enqueued } of scene.whole ? scene.moves : []) {
    for (const line of enqueued ? ["move", "link", "push"] : ["move", "seen"]) ran.add(line);
    if (to === search.data.goal) ran.add("goal");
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
    const why = ended ? "There is none to show." : "It is known only once a goal is discovered.";
    return byId("path").replaceChildren(element("span", "aside", why));
  }
  const stop = (/** @type {number} */ back) => {
    const made = chip(search, search.path[back], "", true);
    if (back === 0) return [made];
    return [element("span", "link", `← ${search.labelInto(search.path[back - 1])}`), made];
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
  const wave = turn === 0 ? 0 : search.distances[turn - 1];
  return [
    `dequeue ${withCommas(turn)} of ${withCommas(search.turns)}`,
    `wave ${withCommas(wave)}`,
    `${withCommas(discovered)} discovered`,
  ].join(" · ");
}
