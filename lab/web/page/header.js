// The top of the page: the views, the scenario and its case, and sharing.
import { byId, byIdAs } from "../../views/replay/page/dom.js";
import { tr } from "../../views/replay/page/messages.js";
import { linkTo } from "./address.js";
import { localText, withKeys } from "./keys.js";
import { caseNames, openCase, scenarioNamed, scenarios, titleOf } from "./scenarios.js";
import { words } from "./words.js";

/** @typedef {import("./session.js").Session} Session */

/** @type {import("./store.js").View[]} */
const VIEWS = ["draw", "compare", "replay", "lessons"];
const picker = byIdAs("scenario", HTMLSelectElement);
const casePicker = byIdAs("case", HTMLSelectElement);

/**
 * @param {string} text None closes the notice.
 * @param {string} link
 */
export function notify(text, link = "") {
  byId("notice").hidden = text === "";
  byId("notice-text").textContent = text;
  Object.assign(byIdAs("link", HTMLInputElement), { value: link, hidden: link === "" }).select();
}

/** @param {Session} session */
async function share({ store }) {
  try {
    const link = `${location.href.split("#")[0]}#${await linkTo(store)}`;
    // A page that is not served securely has no clipboard.
    const copied = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    notify(words.shared(copied, location.protocol === "file:"), link);
  } catch (error) {
    notify(/** @type {Error} */ (error).message);
  }
}

/** @param {Session} session */
async function download({ store, helper }) {
  const { keys, name, edited } = store.work;
  // The judge's part may not suit the changes, but it is what lets a square be called e2.
  const judge = !edited || keys.judge?.cell ? keys.judge : undefined;
  const replies = await helper.ask({ job: "yaml", keys: withKeys(keys, { judge }) });
  if (!replies?.[0].text) return notify(replies?.[0].error ?? "");
  const file = `my-${name || "maze"}.yaml`;
  const href = URL.createObjectURL(new Blob([replies[0].text], { type: "application/yaml" }));
  Object.assign(document.createElement("a"), { href, download: file }).click();
  notify(words.downloaded(file, keys.rule.includes(".") ? keys.rule : null));
}

/** @param {Session} session */
export function listenToHeader(session) {
  const { store, rules } = session;
  byId("named").setAttribute("label", tr("For this site"));
  byId("on-maps").setAttribute("label", tr("On a map"));
  byId("mapless").setAttribute("label", tr("Puzzles and graphs"));
  for (const { name, keys, named } of scenarios) {
    const onMap = rules.find((rule) => rule.name === keys.rule)?.dimensions;
    const group = name === "" ? picker : byId(named ? "named" : onMap ? "on-maps" : "mapless");
    group.hidden = false;
    const option = new Option(localText(keys.title) || name, name);
    if (name === "") group.prepend(option);
    else group.append(option);
  }
  picker.addEventListener("change", () => {
    const scenario = scenarioNamed(picker.value);
    store.state.desk = "own";
    if (scenario) store.open(openCase(scenario));
  });
  casePicker.addEventListener("change", () => {
    const scenario = scenarioNamed(store.work.name);
    if (scenario) store.open(openCase(scenario, casePicker.selectedIndex, store.work.pasted));
  });
  byId("reset").addEventListener("click", () => casePicker.dispatchEvent(new Event("change")));
  for (const view of VIEWS) byId(`to-${view}`).addEventListener("click", () => store.show(view));
  byId("share").addEventListener("click", () => share(session));
  byId("download").addEventListener("click", () => download(session));
  byId("notice-close").addEventListener("click", () => notify(""));
}

/** @param {Session} session */
export function showHeader({ store }) {
  const { state, work, keys } = store;
  document.body.dataset.view = state.view;
  for (const view of VIEWS) {
    byId(`to-${view}`).setAttribute("aria-current", String(view === state.view));
  }
  const own = state.desk === "own";
  const cases = own ? caseNames(work) : [];
  picker.value = (own ? work.name : null) ?? "/";
  if (casePicker.dataset.names !== String(cases)) {
    casePicker.replaceChildren(...cases.map((name) => new Option(name)));
    casePicker.dataset.names = String(cases);
  }
  casePicker.selectedIndex = work.index;
  casePicker.hidden = cases.length < 2;
  byId("reset").hidden = !work.edited || cases.length === 0;
  const scenario = own ? scenarioNamed(work.name) : undefined;
  const problem = scenario?.keys.judge ? `#${encodeURIComponent(scenario.name)}` : "";
  byId("practice").setAttribute("href", `practice.html${problem}`);
  const title = titleOf(store);
  document.title = title ? `${title} · bfslab` : "bfslab";
  byId("title").textContent = title;
  byId("description").textContent = localText(keys.description);
  byId("source").textContent = localText(keys.source);
  byId("story").hidden = !own || !keys.description;
}
