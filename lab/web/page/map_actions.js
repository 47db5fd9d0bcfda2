// The buttons that change the whole map: its size, a new maze, clearing it, and undo.
import { byId, byIdAs } from "../../views/replay/page/dom.js";
import { Terrain } from "./terrain.js";

/** @typedef {import("./session.js").Session} Session */

const sides = ["rows", "cols"].map((id) => byIdAs(id, HTMLInputElement));

export function randomSeed() {
  return Math.floor(Math.random() * 1e9);
}

/** The lab makes the maze, and the map keeps its own symbols. @param {Session} session */
async function generate(session) {
  const terrain = session.editable;
  if (!terrain) return;
  const { rows, cols } = terrain.data;
  const { value: kind } = byIdAs("maze-kind", HTMLSelectElement);
  const keys = { rule: "grid4", generate: { kind, size: [rows, cols], seed: randomSeed() } };
  const made = (await session.helper.ask({ job: "terrain", keys }))?.[0].terrain;
  if (!made || !session.editable) return;
  const maze = new Terrain(made);
  const symbolAt = (/** @type {number} */ row, /** @type {number} */ col) =>
    maze.isWall(row * cols + col) ? terrain.wall : terrain.floor;
  session.draw(terrain.resized(rows, cols, symbolAt));
}

/** @param {Session} session */
export function listenToMapActions(session) {
  const { store } = session;
  for (const side of sides) {
    side.addEventListener("change", () => {
      if (!sides.every((one) => one.reportValidity()) || !session.editable) return;
      session.draw(session.editable.resized(sides[0].valueAsNumber, sides[1].valueAsNumber));
    });
  }
  byId("generate").addEventListener("click", () => generate(session));
  byId("clear").addEventListener("click", () => {
    const terrain = session.editable;
    if (!terrain) return;
    session.draw(terrain.resized(terrain.data.rows, terrain.data.cols, () => terrain.floor));
  });
  byId("undo").addEventListener("click", () => store.travel("past"));
  byId("redo").addEventListener("click", () => store.travel("future"));
  addEventListener("keydown", (event) => {
    const typing = event.target instanceof Element && event.target.matches("textarea, .typed");
    const key = event.key.toLowerCase();
    if (typing || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    store.travel(key === "y" || event.shiftKey ? "future" : "past");
  });
}

/** @param {Session} session */
export function showMapActions({ store, editable }) {
  byIdAs("undo", HTMLButtonElement).disabled = store.desk.past.length === 0;
  byIdAs("redo", HTMLButtonElement).disabled = store.desk.future.length === 0;
  if (!editable || sides.some((side) => side === document.activeElement)) return;
  [sides[0].valueAsNumber, sides[1].valueAsNumber] = [editable.data.rows, editable.data.cols];
}
