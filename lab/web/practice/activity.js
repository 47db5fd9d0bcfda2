// What the page is busy with: one thing at a time, with a progress bar and a way to stop it.
import { byId, byIdAs } from "../../views/replay/page/dom.js";
import { tr } from "../../views/replay/page/messages.js";

let controller = new AbortController();
/** @type {Promise<unknown>} */
let latest = Promise.resolve();

/** @param {string} text @param {number} [share] Of the work that is done, if that is known. */
export function say(text, share) {
  const bar = byIdAs("bar", HTMLProgressElement);
  byId("doing").textContent = text;
  if (share === undefined) bar.removeAttribute("value");
  else bar.value = share;
}

/** @param {number} done @param {number} total */
export function sayDownloading(done, total) {
  const inMegabytes = (/** @type {number} */ bytes) => (bytes / 1e6).toFixed(1);
  const values = { done: inMegabytes(done), total: inMegabytes(total) };
  say(tr("Downloading, this once: {done} of {total} MB", values), done / total);
}

/** @param {unknown} error */
export function complain(error) {
  byId("trouble").textContent = error instanceof Error ? error.message : String(error);
}

/** Stops what is running, and what waits for it. */
export function stop() {
  controller.abort();
  controller = new AbortController();
}

/**
 * Does the work after any that is under way.
 * @param {"preparing" | "testing"} status
 * @param {(signal: AbortSignal) => Promise<void>} work
 */
export function perform(status, work) {
  const { signal } = controller;
  document.body.dataset.status = status;
  complain("");
  const done = (latest = latest
    .then(() => (signal.aborted ? undefined : work(signal)))
    .catch((error) => signal.aborted || complain(error)));
  done.then(() => done === latest && (document.body.dataset.status = "ready"));
}
