// Starts the lab, and wires the parts of the page to the session.
import { byId } from "../../views/replay/page/dom.js";
import { translatePage } from "../../views/replay/page/messages.js";
import { firstState, followAddress, keepSaved } from "./address.js";
import { listenToHeader, notify, showHeader } from "./header.js";
import { listenToLessons, showLesson } from "./lesson_view.js";
import { listenToMapActions, showMapActions } from "./map_actions.js";
import { showRouteKey } from "./own_route.js";
import { listenToPaste, showPaste } from "./paste.js";
import { addPreferences } from "./preferences.js";
import { showReplay } from "./replay_frame.js";
import { showReport } from "./report.js";
import { Session } from "./session.js";
import { Settings } from "./settings.js";
import { Stage } from "./stage.js";
import { Tools } from "./tools.js";
import { words } from "./words.js";

/** @param {Session} session */
function showStatus({ status, store, hasMap, rival, answers }) {
  document.body.dataset.status = status;
  document.body.classList.toggle("mapless", !hasMap);
  byId("busy").hidden = status !== "slow" && status !== "stopped";
  byId("busy-text").textContent = words.busy(status === "stopped");
  byId("stop").hidden = status === "stopped";
  byId("rerun").hidden = status !== "stopped";
  const first = store.work.name === "" && !store.work.edited;
  const flood = answers[0]?.flood;
  const usual = !flood?.values.length ? "map" : flood.ask === "regions" ? "regions" : "counts";
  const going = !hasMap ? "states" : rival ? "compare" : first ? "first" : usual;
  const stage = status === "stopped" ? status : store.work.route ? "route" : going;
  byId("hint").textContent = words.hint(stage);
  byId("hint").className = stage;
}

async function main() {
  translatePage();
  let render = () => {};
  let frame = 0;
  const redraw = () => {
    frame ||= requestAnimationFrame(() => {
      frame = 0;
      render();
    });
  };
  let saved = 0;
  const session = new Session(firstState(), () => {
    if (saved !== session.asked) save();
    saved = session.asked;
    document.body.dataset.status = "waiting";
    redraw();
  });
  const { store } = session;
  const save = keepSaved(store);
  addPreferences(byId("preferences"), redraw);
  const follow = () => followAddress(store).catch((error) => notify(error.message));
  if (!history.state) {
    await follow();
    store.desk.past = [];
  }

  const [{ rules = [], error = "" }] = (await session.helper.ask({ job: "rules" })) ?? [];
  session.rules = rules;
  if (error) return notify(error);
  byId("starting").remove();
  const tools = new Tools(session);
  const parts = [tools, new Stage(session, tools), new Settings(session)];
  for (const listen of [listenToHeader, listenToLessons, listenToMapActions]) listen(session);
  listenToPaste(session, save);
  byId("stop").addEventListener("click", () => session.stop());
  byId("rerun").addEventListener("click", () => session.refresh());
  addEventListener("resize", redraw);
  addEventListener("popstate", ({ state }) => {
    notify("");
    if (state) store.set(state);
    else follow();
  });

  render = () => {
    for (const show of [showHeader, showStatus, showReplay]) show(session);
    if (store.state.view === "replay") return;
    for (const show of [showLesson, showMapActions, showPaste, showReport]) show(session);
    showRouteKey(session);
    for (const part of parts) part.show();
  };
  if (session.asked === 0) session.refresh();
  redraw();
}

main();
