// The lesson's task, what the page makes of the reader's attempt, and the list of all tasks.
import { byId, element } from "../../views/replay/page/dom.js";
import { lessons, openTask } from "./lessons.js";
import { recall, remember } from "./storage.js";
import { words } from "./words.js";

/** @typedef {import("./session.js").Session} Session */

const solved = new Set(recall("solved"));

/** @param {Session} session */
export function listenToLessons({ store }) {
  const buttons = lessons.map((task, index) => {
    const button = element("button", "", String(index + 1));
    button.addEventListener("click", () => store.open(openTask(index)));
    return Object.assign(button, { title: task.title });
  });
  byId("tasks").replaceChildren(...buttons);
  byId("again").addEventListener("click", () => store.open(openTask(store.work.index)));
  byId("next").addEventListener("click", () => store.open(openTask(store.work.index + 1)));
}

/**
 * @param {import("./lessons.js").Task} task
 * @param {Session} session
 */
function judge(task, { answers, terrain, store }) {
  const [own, other = own] = answers;
  if (!terrain || !own?.result || !other.result) return "";
  const before = task.keys.grid?.replaceAll("\n", "") ?? "";
  const count = (/** @type {string} */ from, /** @type {string} */ to) =>
    terrain.cells.filter((symbol, cell) => before[cell] === from && symbol === to).length;
  const attempt = {
    own: { ...own.result, settled: own.reply.settled },
    other: { ...other.result, settled: other.reply.settled },
    added: count(".", "#"),
    removed: count("#", "."),
    terrain,
  };
  return store.work.edited ? task.fault(attempt) : "";
}

/** @param {Session} session */
export function showLesson(session) {
  const { task, store, status } = session;
  if (!task) return;
  const { index } = store.work;
  byId("task-name").textContent = words.task(index + 1, lessons.length, task.title);
  byId("task-idea").textContent = task.idea;
  byId("task-text").textContent = task.text;
  if (status === "ready") {
    const fault = judge(task, session);
    if (fault === null) remember("solved", [...solved.add(task.id)]);
    byId("feedback").textContent = fault ?? words.solved(task.moral);
    byId("feedback").className = fault === null ? "good" : "";
    byId("next").hidden = fault !== null || index + 1 === lessons.length;
  }
  lessons.forEach(({ id }, i) => {
    byId("tasks").children[i].className = solved.has(id) ? "solved" : "";
    byId("tasks").children[i].setAttribute("aria-current", String(i === index));
  });
}
