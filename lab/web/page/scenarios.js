// The scenarios that the site was built with, and the maze that it opens on.
import { byId } from "../../views/replay/page/dom.js";
import { localText, withKeys } from "./keys.js";
import { lessons } from "./lessons.js";
import { words } from "./words.js";

/** @typedef {import("./types.js").Scenario} Scenario */
/** @typedef {import("./store.js").Work} Work */

const MAZE = `\
....#.....#....
.S..#..#..#....
....#..#.......
....#..#..###..
.......#....#..
###.####....#..
.......#..#....
..###.....#.##.
..#....#..#..E.
..#.##.#.......
.......#..#....
`;

/** @type {Scenario} */
export const home = {
  name: "",
  keys: { title: words.homeTitle(), rule: "grid4", grid: MAZE },
  cases: [{ name: words.homeCase(), keys: {} }],
  named: false,
};

/** @type {Scenario[]} */
export const scenarios = [home, ...JSON.parse(byId("scenarios").textContent)];

/** @param {unknown} name */
export function scenarioNamed(name) {
  if (typeof name !== "string") return undefined;
  const exact = scenarios.find((one) => one.name === name);
  return exact ?? scenarios.find((one) => one.name.toLowerCase() === name.toLowerCase());
}

/**
 * @param {Scenario} scenario
 * @param {number} index
 * @param {import("./types.js").Case[]} [pasted] In place of the scenario's own cases.
 * @returns {Work}
 */
export function openCase({ name, keys, cases }, index = 0, pasted = undefined) {
  const changes = (pasted ?? cases)[index].keys;
  return { name, index, pasted, keys: withKeys(keys, changes), edited: pasted !== undefined };
}

/** @param {Work} work */
export function caseNames({ pasted, name }) {
  if (pasted) return pasted.map((_, i) => words.pastedCase(i + 1));
  return scenarioNamed(name)?.cases.map((one) => localText(one.name)) ?? [];
}

/**
 * The page's own titles are looked up anew, since the work may date from another language.
 * @param {import("./store.js").Store} store
 */
export function titleOf({ state, work, keys }) {
  if (state.desk === "task") return lessons[work.index].title;
  return localText((work.name === home.name ? home.keys : keys).title);
}
