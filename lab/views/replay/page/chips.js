// A state as a small label in the colour of its distance.
import { element, withCommas } from "./dom.js";
import { tr, trN } from "./messages.js";
import { waveColour } from "./palette.js";

/** @typedef {import("./search.js").Search} Search */

/**
 * @param {Search} search
 * @param {number} state
 */
export function whereFrom(search, state) {
  const values = {
    ...search.terms,
    value: withCommas(search.distances[state]),
    estimate: withCommas(search.estimates[state]),
    from: search.name(search.parents[state]),
  };
  if (["astar", "greedy"].includes(search.data.algorithm)) {
    return search.isStart(state)
      ? tr("{measure} {value}, estimate {estimate}, a start", values)
      : tr("{measure} {value}, estimate {estimate}, predecessor {from}", values);
  }
  return search.isStart(state)
    ? tr("{measure} {value}, a start", values)
    : tr("{measure} {value}, predecessor {from}", values);
}

/**
 * @param {Search} search
 * @param {number} state
 */
export function stateFacts(search, state) {
  return tr("{label}: {text}", { label: search.name(state), text: whereFrom(search, state) });
}

/**
 * What a state is doing in a scene; empty once its turn is over.
 * @param {Search} search
 * @param {import("./timeline.js").Scene} scene
 * @param {number} state
 */
export function roleOf(search, scene, state) {
  const back = search.path.length - 1 - search.depths[state];
  if (back < scene.walked && search.path[back] === state) return "on-path";
  if (state === scene.active) return "current-state";
  if (search.isReplaced(state, scene.discovered)) return "replaced";
  return search.isWaiting(state, scene) && !scene.ended ? "waiting" : "";
}

/**
 * @param {Search} search
 * @param {number} state
 * @param {string} className
 * @param {boolean} pictured Whether to show the rule's picture, if there is one.
 */
export function chip(search, state, className = "", pictured = false) {
  const picture = pictured ? search.data.pictures[state] : undefined;
  const made = element("span", `chip ${className}`, picture ?? search.name(state));
  made.classList.toggle("pictured", picture !== undefined);
  made.style.background = waveColour(search.distances[state], search.farthest);
  made.title = stateFacts(search, state);
  return made;
}

/**
 * A waiting state's place in the order: its cost, and for A* the estimate.
 * @param {Search} search
 * @param {number} state
 */
export function priorityText(search, state) {
  const cost = withCommas(search.distances[state]);
  if (search.data.algorithm !== "astar") return withCommas(search.priority(state));
  return `${cost} + ${withCommas(search.estimates[state])}`;
}

/** Stands for the items left out of a list, if any are. @param {number} count */
export function leftOut(count) {
  return count > 0 ? [element("span", "aside", trN("… {n} more", "… {n} more", count))] : [];
}
