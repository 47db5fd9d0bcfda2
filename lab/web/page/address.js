// Keeps the page's address, and the history's entry, in step with the store.
import { hasMap } from "./keys.js";
import { lessons, openTask } from "./lessons.js";
import { MOST_ROUTE_CELLS, isRoute, packLink, unpackLink } from "./link.js";
import { home, openCase, scenarioNamed } from "./scenarios.js";
import { ALGORITHMS, words } from "./words.js";

/** @typedef {import("./store.js").State} State */
/** @typedef {import("./store.js").Store} Store */

/** Stands for work that is too large for a link. */
const UNSHARED = "map=";
/** Browsers refuse a page that rewrites its history many times a second. */
const SAVE_MILLISECONDS = 350;

/** @returns {State} */
export function firstState() {
  const desk = (/** @type {import("./store.js").Work} */ now) => ({ now, past: [], future: [] });
  const [own, task] = [openCase(home), openTask(0)].map(desk);
  return history.state ?? { view: "draw", desk: "own", own, task, rival: "dfs", draft: "" };
}

/** Throws an Error with a message for the reader. @param {Store} store */
export async function followAddress(store) {
  const hash = location.hash.slice(1);
  if (hash === "" || hash === UNSHARED) return;
  if (hash.startsWith("map=")) {
    const { keys, name, rival, route } = await unpackLink(hash.slice(4));
    const compared = typeof rival === "string" && ALGORITHMS.has(rival);
    store.set(compared ? { view: "compare", desk: "own", rival } : { view: "draw", desk: "own" });
    const work = { keys, name: scenarioNamed(name)?.name ?? null, index: 0, edited: true };
    if (isRoute(route) && hasMap(keys)) return store.open({ ...work, route });
    store.open(work);
    if (route) throw new Error(words.badRoute(MOST_ROUTE_CELLS));
    return;
  }
  const task = Number(/^lesson=(\d+)$/.exec(hash)?.[1]) - 1;
  if (task in lessons) {
    store.show("lessons");
    return store.open(openTask(task));
  }
  const [name, number = "1"] = hash.split("/");
  const scenario = scenarioNamed(decoded(name));
  if (!scenario?.cases[Number(number) - 1]) throw new Error(words.noSuchScenario(decoded(hash)));
  store.show("draw");
  store.open(openCase(scenario, Number(number) - 1));
}

/** @param {string} text */
function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** Throws as packLink does. @param {Store} store */
export async function linkTo({ state, work }) {
  const { keys, name, index, edited, route } = work;
  const rival = state.view === "compare" ? state.rival : undefined;
  if (edited || rival) return packLink({ keys, name, rival, route });
  if (state.desk === "task") return `lesson=${index + 1}`;
  return encodeURIComponent(name ?? "") + (index > 0 ? `/${index + 1}` : "");
}

/** Returns the function to call after each change. @param {Store} store */
export function keepSaved(store) {
  let timer = 0;
  let changes = 0;
  const save = async () => {
    timer = 0;
    const [seen, before] = [changes, location.hash];
    history.replaceState(store.state, "");
    const lesson = store.state.desk === "task" && `lesson=${store.work.index + 1}`;
    const hash = lesson || (await linkTo(store).catch(() => null));
    if (seen !== changes || before !== location.hash) return;
    history.replaceState(store.state, "", `#${hash ?? UNSHARED}`);
  };
  // By the time that a page is told of a reload, it is too late to save.
  for (const type of ["click", "pointerup", "keyup", "change"]) {
    addEventListener(type, () => timer && history.replaceState(store.state, ""));
  }
  return () => {
    changes++;
    timer ||= setTimeout(save, SAVE_MILLISECONDS);
  };
}
