// The box into which a map or a judge's input is pasted.
import { byId, byIdAs } from "../../views/replay/page/dom.js";
import { localText, withKeys } from "./keys.js";
import { home, openCase, scenarioNamed } from "./scenarios.js";
import { MUD } from "./tools.js";
import { words } from "./words.js";

/** @typedef {import("./session.js").Session} Session */

const box = byIdAs("pasted", HTMLTextAreaElement);

/**
 * A map with the open scenario's own marks is read as that scenario's. Any other has the usual
 * symbols, and without S and E it is crossed from corner to corner.
 * @param {Session} session
 * @param {string} grid
 */
function keysForMap({ store, rule, terrain }, grid) {
  const [walls, floor] = ["walls", "floor"].map((id) => byIdAs(id, HTMLInputElement).value);
  const symbols = { ...(walls && { walls: [...walls] }), ...(floor && { floor: [...floor] }) };
  const ownMarks = [...(terrain?.data.marks ?? "")].filter((mark) => !"SE".includes(mark));
  if (ownMarks.length > 0 && ownMarks.every((mark) => grid.includes(mark))) {
    return withKeys(store.keys, { grid, ...symbols, expect: undefined });
  }
  const { params, costs, algorithm } = rule?.dimensions ? store.keys : home.keys;
  const hasMud = grid.includes(MUD.symbol) && !(walls + floor).includes(MUD.symbol);
  return withKeys(
    { title: words.pastedTitle(), rule: rule?.dimensions ? rule.name : "grid4" },
    {
      params,
      algorithm,
      costs: costs ?? (hasMud ? { [MUD.symbol]: MUD.cost } : undefined),
      ...symbols,
      start: grid.includes("S") ? undefined : "top_left",
      goal: grid.includes("E") ? undefined : "bottom_right",
      grid,
    },
  );
}

/** Each returns the lab's message, if it refuses. @param {Session} session */
async function useAsMap(session) {
  const keys = keysForMap(session, `${box.value.normalize().replace(/\n+$/, "")}\n`);
  const replies = await session.helper.ask({ job: "terrain", keys });
  if (!replies || replies[0].error) return replies?.[0].error;
  const name = keys.judge ? session.store.work.name : null;
  session.store.open({ name, index: 0, keys, edited: true });
}

/** @param {Session} session */
async function useAsInput({ store, helper }) {
  const scenario = scenarioNamed(store.work.name);
  if (!scenario) return;
  const replies = await helper.ask({ job: "input", keys: scenario.keys, text: box.value });
  if (!replies?.[0].cases) return replies?.[0].error;
  const cases = replies[0].cases.map((keys) => ({
    name: "", // caseNames gives it one
    keys: { ...keys, expect: undefined },
  }));
  store.open(openCase(scenario, 0, cases));
}

/**
 * @param {Session} session
 * @param {() => void} save
 */
export function listenToPaste(session, save) {
  box.placeholder = "S..#\n.#.#\n...E";
  box.value = session.store.state.draft;
  box.addEventListener("input", () => {
    session.store.state.draft = box.value;
    byId("paste-error").textContent = "";
    save();
  });
  if (box.value) byId("paste").setAttribute("open", "");
  for (const [id, use] of Object.entries({ "use-map": useAsMap, "use-input": useAsInput })) {
    byId(id).addEventListener("click", async () => {
      const error = await use(session);
      byId("paste-error").textContent = error ?? "";
      if (!error) byId("stage").scrollIntoView({ block: "nearest" });
    });
  }
}

/** @param {Session} session */
export function showPaste({ store }) {
  const keys = scenarioNamed(store.work.name)?.keys;
  byId("use-input").hidden = !keys?.judge;
  byId("input-help").textContent = words.inputHelp(keys?.judge ? localText(keys.title) : null);
}
