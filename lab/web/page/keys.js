// Reading and changing a scenario's keys.
import { pageLanguage } from "../../views/replay/page/messages.js";

/** @typedef {import("./types.js").Keys} Keys */

const MAP_KEYS = ["grid", "size", "generate"];
/** Of each of these, a scenario has one. */
const ALTERNATIVES = [MAP_KEYS, ["start", "starts"], ["goal", "goals"]];

/**
 * As a case changes the scenario's top level. A value of undefined removes its key.
 * @param {Keys} keys
 * @param {Keys} changes
 * @returns {Keys}
 */
export function withKeys(keys, changes) {
  const displaced = ALTERNATIVES.filter((group) => group.some((key) => key in changes)).flat();
  const { ask, goal, goals } = changes;
  if (ask && !takesGoal(ask)) displaced.push("goal", "goals");
  if (ask === "regions") displaced.push("start", "starts");
  if (ask && ask !== "route-counts") displaced.push("modulo");
  if (goal ?? goals) displaced.push("targets", ...(takesGoal(keys.ask) ? [] : ["ask"]));
  const kept = Object.entries(keys).filter(([key]) => key in changes || !displaced.includes(key));
  const merged = { ...Object.fromEntries(kept), ...changes };
  if (changes.params) merged.params = withoutUndefined({ ...keys.params, ...changes.params });
  return withoutUndefined(merged);
}

/** @param {Keys} keys */
export function hasMap(keys) {
  return MAP_KEYS.some((key) => key in keys);
}

/** @param {unknown} ask */
export function takesGoal(ask) {
  return ["", "route", "route-counts"].includes(textOf(ask));
}

/** @param {Keys} keys */
function withoutUndefined(keys) {
  return Object.fromEntries(Object.entries(keys).filter((entry) => entry[1] !== undefined));
}

/**
 * A value as one would type it. A list of lists has a line for each.
 * @param {any} value
 * @returns {string}
 */
export function textOf(value) {
  if (Array.isArray(value)) return value.map(textOf).join(value.some(Array.isArray) ? "\n" : ", ");
  if (value && typeof value === "object") return Object.values(value).map(textOf).join(", ");
  return String(value ?? "");
}

/** A title or a description, which may be given in several languages. @param {any} value */
export function localText(value) {
  if (!value || typeof value !== "object" || Array.isArray(value)) return textOf(value);
  return textOf(value[pageLanguage] ?? value.en ?? Object.values(value)[0]);
}
