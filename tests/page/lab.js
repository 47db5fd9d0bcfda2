// Has the lab write a page, and opens it in a browser with no network.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const folder = mkdtempSync(join(tmpdir(), "bfslab-page-"));
const browser = await chromium.launch({
  executablePath: process.env.BFSLAB_BROWSER,
  args: ["--disable-gpu", "--disable-quic"],
});
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

export const pagePath = join(folder, "page.html");

/** Returns what it prints. */
export function bfslab(words, status = 0) {
  const options = { cwd: folder, encoding: "utf8", maxBuffer: Infinity };
  const run = spawnSync(process.env.BFSLAB, words, options);
  assert.equal(run.status, status, run.stderr);
  return run.stdout;
}

export function read(name) {
  return readFileSync(resolve(folder, name), "utf8");
}

export function write(name, text) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), text);
}

/** JSON is YAML too. */
export function scenario(keys) {
  write("scenario.yaml", JSON.stringify(keys));
  return "scenario.yaml";
}

export function open(test, words, { status = 0, ...options } = {}) {
  bfslab(["show", ...words, "--html", pagePath], status);
  return visit(test, pagePath, options);
}

/** The test fails if the page throws, logs an error, or asks for any other file. */
export async function visit(test, path, { hash = "", script = "", ...options } = {}) {
  const url = pathToFileURL(resolve(folder, path)).href;
  const page = await browser.newPage({ offline: true, locale: "en", ...options });
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => {
    if (request.url() !== url && !request.url().startsWith("blob:")) faults.push(request.url());
  });
  test.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  if (script) await page.addInitScript(script);
  await page.goto(url + hash);
  return page;
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

export function texts(page, selector) {
  return page.locator(selector).allTextContents();
}

/** The middle of a cell of a flat map, found from the picture alone. */
export async function cellPoint(page, [row, col], [rows, cols]) {
  const box = await page.locator("#map").evaluate((canvas) => {
    const { width, height } = canvas;
    const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
    const solid = (x, y) => data[4 * (y * width + x) + 3] === 255;
    const [x, y] = [width >> 1, height >> 1];
    const reach = (dx, dy) => {
      let steps = 0;
      while (solid(x + dx * steps, y + dy * steps)) steps++;
      return steps;
    };
    return [x - reach(-1, 0), x + reach(1, 0), y - reach(0, -1), y + reach(0, 1)];
  });
  return {
    x: box[0] + ((box[1] - box[0]) * (col + 0.5)) / cols,
    y: box[2] + ((box[3] - box[2]) * (row + 0.5)) / rows,
  };
}

/** How many of the map's pixels have a distance's colour, not a grey. */
export function colouredPixels(page) {
  return page.locator("#map").evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    let count = 0;
    for (let i = 0; i < data.length; i += 4) {
      if (
        data[i + 3] === 255 &&
        Math.abs(data[i] - data[i + 1]) + Math.abs(data[i + 1] - data[i + 2]) > 40
      )
        count++;
    }
    return count;
  });
}
