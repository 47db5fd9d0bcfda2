// The rule, its parameters, and the start and the goal as text.
import { byId, byIdAs, element } from "../../views/replay/page/dom.js";
import { notify } from "./header.js";
import { takesGoal, textOf, withKeys } from "./keys.js";
import { randomSeed } from "./map_actions.js";
import { home, openCase, scenarios } from "./scenarios.js";
import { Terrain } from "./terrain.js";
import { words } from "./words.js";

/** @typedef {import("./session.js").Session} Session */
/** @typedef {import("./types.js").Keys} Keys */
/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Control */

/**
 * @typedef {object} Field
 * @property {RegExp} place Matches the start of a message that is about it.
 * @property {Control} control
 * @property {HTMLElement} error
 * @property {HTMLElement} box
 * @property {(keys: Keys) => unknown} read
 */

/** @param {import("./types.js").Param} param */
function controlFor({ choices, table, fallback }) {
  if (choices) {
    const select = document.createElement("select");
    for (const choice of choices.split(" ")) select.add(new Option(choice));
    return select;
  }
  const control = document.createElement(table ? "textarea" : "input");
  return Object.assign(control, { placeholder: fallback ?? "" });
}

/**
 * The map's keys, with floor in place of a rule's own symbols.
 * @param {Terrain} map
 * @param {string} symbols
 */
function keysWithout(map, symbols) {
  const unknown = [...symbols].filter((symbol) => !map.data.marks.includes(symbol));
  map.cells = map.cells.map((symbol) => (unknown.includes(symbol) ? map.floor : symbol));
  return map.keys();
}

export class Settings {
  /** @type {Field[]} */
  fields = [];
  builtFor = "";

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.rules = byIdAs("rule", HTMLSelectElement);
    for (const { name } of session.rules) this.rules.add(new Option(name));
    this.rules.addEventListener("change", () => this.changeRule(this.rules.value));
    this.asks = byIdAs("ask", HTMLSelectElement);
    this.asks.addEventListener("change", () => this.changeAsk(this.asks.value));
    byId("shuffle").addEventListener("click", async () => {
      const { store, helper } = session;
      const replies = await helper.ask({ job: "shuffle", keys: store.keys, seed: randomSeed() });
      if (replies?.[0].cases) store.edit(replies[0].cases[0]);
    });
  }

  /** Ends that the scenario names go, if they have no use. S and E wait. @param {string} ask */
  changeAsk(ask) {
    const { store, editable } = this.session;
    const { start, starts, goal, goals } = store.keys;
    const map = editable?.copy();
    if ((goal ?? goals) && !takesGoal(ask)) map?.setEnds("goal", []);
    if ((start ?? starts) && ask === "regions") map?.setEnds("start", []);
    const targets = ask === "route" ? undefined : store.keys.targets;
    const algorithm = ["dfs", "greedy"].includes(store.keys.algorithm) ? { algorithm: "bfs" } : {};
    store.edit({ ...map?.keys(), ...algorithm, ask, targets });
  }

  /**
   * The map stays if the rule can move on it. If not, the reader's last map that suits the rule
   * comes back, or else an example opens.
   * @param {string} name
   */
  async changeRule(name) {
    const { store, rules, editable, helper } = this.session;
    const ruleOf = (/** @type {Keys} */ keys) => rules.find((rule) => rule.name === keys.rule);
    const changes = { rule: name, params: undefined, judge: undefined, description: undefined };
    const dimensions = ruleOf(changes)?.dimensions;
    const suits = (/** @type {Keys} */ keys) =>
      dimensions && dimensions === ruleOf(keys)?.dimensions;
    const { now, past } = store.desk;
    const last = [...past, now].reverse().find(({ keys }) => suits(keys));
    notify("");
    if (last && (last === now || last.edited)) {
      if (last.keys.rule === name) return store.open(last);
      let map = last === now ? editable?.copy() : undefined;
      if (!map) {
        const replies = await helper.ask({ job: "terrain", keys: last.keys });
        if (!replies || store.work !== now) return;
        if (replies[0].terrain) map = new Terrain(replies[0].terrain);
      }
      if (map) {
        const drawn = keysWithout(map, ruleOf(last.keys)?.symbols ?? "");
        const keys = withKeys(last.keys, { ...drawn, ...changes, expect: undefined });
        return store.open({ ...last, keys, route: undefined, edited: true });
      }
    }
    const example = scenarios.find((scenario) => scenario.keys.rule === name);
    const keys = withKeys(dimensions ? home.keys : {}, changes);
    store.open(example ? openCase(example) : { name: null, index: 0, keys, edited: true });
    if (now.edited) notify(words.exampleOpened());
  }

  /**
   * @param {{key: string, label: string, help: string}} about
   * @param {Control} control
   * @param {Field["read"]} read
   * @param {(text: string | undefined) => Keys} write
   * @returns {Field}
   */
  field({ key, label, help }, control, read, write) {
    control.addEventListener("input", () => {
      const text = control.value.normalize().trim();
      this.session.store.edit(write(text === "" ? undefined : text), { reason: control });
    });
    Object.assign(control, { name: key, className: "typed", spellcheck: false });
    const error = element("p", "error");
    const named = element("label", "field", element("span", "", label), control);
    const box = element("div", "", named, element("p", "aside", help), error);
    return { place: new RegExp(`^${key.replace(/\W/g, "\\$&")}s?:`), control, error, box, read };
  }

  /** @param {"start" | "goal"} role */
  endField(role) {
    const about = { key: role, label: words.role(role), help: "" };
    const read = (/** @type {Keys} */ keys) =>
      Array.isArray(keys[`${role}s`])
        ? keys[`${role}s`].map(textOf).join("; ")
        : (keys[role] ?? keys[`${role}s`]);
    const control = Object.assign(document.createElement("input"), { title: words.severalEnds() });
    return this.field(about, control, read, (text) =>
      text?.includes(";")
        ? { [`${role}s`]: text.split(";").filter((one) => one.trim()) }
        : { [role]: text },
    );
  }

  build() {
    const { rule, hasMap, task } = this.session;
    const params = (rule?.params ?? []).map((param) =>
      this.field(
        { key: `params.${param.name}`, label: param.name, help: param.help ?? param.type },
        controlFor(param),
        (keys) => keys.params?.[param.name] ?? (param.choices && param.fallback),
        (text) => ({ params: { [param.name]: text } }),
      ),
    );
    const ends = hasMap || task ? [] : [this.endField("start"), this.endField("goal")];
    this.fields = [...ends, ...params];
    byId("ends").replaceChildren(...ends.map((field) => field.box));
    byId("params").replaceChildren(...params.map((field) => field.box));
    byId("about").textContent = rule?.about ?? "";
  }

  show() {
    const { store, hasMap, task, answers } = this.session;
    const builtFor = String([textOf(store.keys.rule), hasMap, Boolean(task)]);
    if (builtFor !== this.builtFor) this.build();
    this.builtFor = builtFor;
    this.rules.value = store.keys.rule;
    this.asks.value = answers[0]?.result?.ask ?? (textOf(store.keys.ask) || "route");
    this.rules.disabled = this.asks.disabled = Boolean(task);
    byId("settings").hidden = task !== undefined && !task.tools.includes("params");
    byId("typed-ends").hidden = Boolean(hasMap || task);
    const message = answers[0]?.reply.error ?? "";
    for (const { control, error, place, read } of this.fields) {
      if (store.reason !== control) control.value = textOf(read(store.keys));
      error.textContent = place.test(message) ? message.split("\n")[0] : "";
      control.setAttribute("aria-invalid", String(place.test(message)));
    }
  }
}
