// Opens the site from its file, with no network, and works it as a reader would.
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { watchCanvas } from "../page/english.js";
import * as lab from "../page/lab.js";

export const phone = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };

export const packed = (text) => `#map=${deflateSync(text).toString("base64url")}`;
export const linkTo = (keys, more = {}) => packed(JSON.stringify({ keys, ...more }));

/** Keeps the lab's last report where a test can read it. */
function watchWorkers() {
  window.Worker = class extends Worker {
    constructor(address) {
      super(address);
      this.addEventListener("message", ({ data }) => {
        window.lastReport = data.replies?.[0].report ?? window.lastReport;
      });
    }
  };
}

export async function open(test, hash = "", options = {}) {
  const settings = { viewport: { width: 1280, height: 800 }, ...options };
  const script = `(${watchWorkers})(); (${watchCanvas})();`;
  const page = await lab.visit(test, process.env.BFSLAB_SITE, { hash, script, ...settings });
  await ready(page);
  return page;
}

export function ready(page) {
  return page.waitForSelector('body[data-status="ready"]', { timeout: 300_000 });
}

/** As if the address had been typed. */
export async function goTo(page, hash) {
  await page.evaluate((to) => {
    document.body.dataset.status = "waiting";
    location.hash = to;
  }, hash);
  await ready(page);
}

export async function outcomes(page) {
  await ready(page);
  return page.locator(".side:visible .outcome").allInnerTexts();
}

export async function outcome(page) {
  return (await outcomes(page))[0];
}

/** Returns a function that gives a cell's middle, in the window. */
export async function locate(page, size) {
  const canvas = page.locator("canvas").first();
  await canvas.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await canvas.boundingBox();
  // The numbers of the rows and columns take these margins.
  const [left, top, spare] = [7 * String(size[0]).length + 24, 34, 14];
  return ([row, col]) => [
    x + left + ((width - left - spare) * (col + 0.5)) / size[1],
    y + top + ((height - top - spare) * (row + 0.5)) / size[0],
  ];
}

/** Presses on the first cell, and moves through the others. */
export async function stroke(page, size, ...cells) {
  await ready(page);
  const at = await locate(page, size);
  await page.mouse.move(...at(cells[0]));
  await page.mouse.down();
  for (const cell of cells.slice(1)) await page.mouse.move(...at(cell));
  await page.mouse.up();
  await ready(page);
}

export async function paste(page, text, as = "map") {
  await page.locator("#paste").evaluate((details) => (details.open = true));
  await page.fill("#pasted", text);
  await clickAndWait(page, `#use-${as}`);
}

/** For a button that asks the lab something before it changes anything. */
export async function clickAndWait(page, selector) {
  await page.evaluate(() => (window.lastReport = null));
  await page.click(selector);
  await page.waitForFunction(
    () => window.lastReport || document.getElementById("paste-error").textContent,
  );
  await ready(page);
}

/** Saves the scenario where lab.bfslab finds it, and returns its name. */
export async function download(page, name = "downloaded.yaml") {
  const [file] = await Promise.all([page.waitForEvent("download"), page.click("#download")]);
  lab.write(name, readFileSync(await file.path()));
  await page.click("#notice-close");
  return name;
}

/** The one case of a report, without its name and its times. */
export function comparable(report) {
  const [one] = JSON.parse(report).cases;
  const engines = one.engines.map((all) => ({ ...all, setup_ns: 0, search_ns: 0, repeats: 0 }));
  return { ...one, name: "", engines };
}

export async function reportOf(page) {
  await ready(page);
  return comparable(await page.evaluate(() => window.lastReport));
}

export function reportOfLab(...words) {
  return comparable(lab.bfslab(["run", ...words, "--json"]));
}
