// The cards of text: the queue, the current state, the code and the path.
import { chip, leftOut, priorityText, whereFrom } from "./chips.js";
import { byId, element, range, withCommas } from "./dom.js";
import { tr, trN } from "./messages.js";

/** @typedef {import("./search.js").Search} Search */
/** @typedef {import("./timeline.js").Scene} Scene */

const QUEUE_FRONT = 24;
const QUEUE_BACK = 4;
const MOST_MOVES = 16;
const LONGEST_WHOLE_PATH = 60;
const PATH_END = 10;

/** @param {Search} search @param {number} count */
function queueSizeText({ container, terms }, count) {
  if (count === 0) return tr("empty");
  if (container === "stack") return trN("{n} state, top first", "{n} states, top first", count);
  if (container !== "heap") return trN("{n} state, front first", "{n} states, front first", count);
  return trN(
    "{n} state, least {priority} first",
    "{n} states, least {priority} first",
    count,
    terms,
  );
}

/**
 * @param {Search} search
 * @param {Scene} scene
 */
export function showQueue(search, scene) {
  const waiting = search.waiting(scene);
  byId("queue-size").textContent = queueSizeText(search, waiting.length);
  const one = (/** @type {number} */ state) => {
    const fresh = search.parents[state] === scene.active;
    const made = chip(search, state, fresh ? "fresh" : "");
    if (!search.byCost && search.container !== "heap") return made;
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
  if (!search.byCost && !enqueued) return tr("seen before");
  if (!search.byCost) return search.isBfs ? tr("enqueued") : tr("pushed");
  const old = search.replaced[to];
  const values = { total: withCommas(total), before: withCommas(search.distances[old]) };
  if (!enqueued) return tr("{total} is no better", values);
  return old === to ? tr("new at {total}", values) : tr("improved {before} to {total}", values);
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
  byId("active").textContent = active < 0 ? tr("nothing") : whereFrom(search, active);
  if (active < 0) return byId("moves").replaceChildren();
  const first = Math.max(scene.move + 1 - MOST_MOVES, 0);
  const shown = range(first, Math.min(first + MOST_MOVES, moves.length));
  const rows = shown.map((index) => moveRow(search, scene, index));
  for (const more of leftOut(moves.length - shown.length)) rows.push(element("li", "", more));
  if (!search.knowsAllMoves(scene.turn)) {
    const note = tr("This far in, the page lists only the moves that enqueue.");
    rows.push(element("li", "aside", note));
  } else if (active === search.data.goal) {
    rows.push(element("li", "aside", tr("It is the goal, so its moves are not tried.")));
  } else if (moves.length === 0) {
    rows.push(element("li", "aside", tr("It has no moves.")));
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
  byId("path-size").textContent = walked > 0 ? trN("{n} step", "{n} steps", walked - 1) : "";
  if (walked === 0) {
    const why = ended ? tr("There is none to show.") : tr("It is known only once a goal is found.");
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
  const values = { turn: withCommas(turn), turns: withCommas(search.turns) };
  const taken = search.isBfs
    ? tr("dequeue {turn} of {turns}", values)
    : tr("pop {turn} of {turns}", values);
  return [
    search.byCost ? tr("settle {turn} of {turns}", values) : taken,
    ...(search.promisesBest ? [tr("wave {number}", { number: withCommas(wave) })] : []),
    search.byCost
      ? trN("{n} route found", "{n} routes found", discovered)
      : trN("{n} discovered", "{n} discovered", discovered),
  ].join(" · ");
}
