// The very page that `bfslab show --html` writes, in a frame.
import { byId, byIdAs } from "../../views/replay/page/dom.js";

const frame = byIdAs("replay", HTMLIFrameElement);
let shown = "";

frame.addEventListener("load", () => shown && frame.focus());

/** @param {import("./session.js").Session} session */
export function showReplay({ replay }) {
  const { theme } = document.documentElement.dataset;
  const page = replay?.text?.replace("<html", `<html data-embedded data-theme="${theme}"`) ?? "";
  byId("replay-error").textContent = replay?.error ?? "";
  frame.hidden = page === "";
  if (page === shown) return;
  shown = page;
  // A frame that is out of the page adds nothing to the history as it loads.
  frame.remove();
  frame.srcdoc = page;
  byId("replay-view").append(frame);
}
