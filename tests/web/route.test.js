// Somebody's own route in a link, and the way to the page that tests a program.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as lab from "../page/lab.js";
import * as site from "./site.js";

const SIZE = [3, 5];
const FIELD = { rule: "grid4", origin: 1, grid: ".....\nS.#.E\n.....\n" };
const cells = (text) => text.split(" ").map((cell) => cell.split(",").map(Number));
const legend = (page) => lab.texts(page, "#route-key:visible li");

/** The rows of the map in which there is some of the route's violet. */
function violetRows(page) {
  return page.evaluate((rows) => {
    const canvas = document.querySelector("canvas");
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const found = new Set();
    for (let i = 0; i < data.length; i += 4) {
      if (data[i] !== 0x6a || data[i + 1] !== 0x1f || data[i + 2] !== 0xd0) continue;
      found.add(Math.floor((rows * (i / 4 / canvas.width - 34)) / (canvas.height - 48)));
    }
    return [...found];
  }, SIZE[0]);
}

test("a route is drawn and shared with its map, until that is edited", async (t) => {
  const page = await site.open(t, site.linkTo(FIELD, { route: cells("2,1 2,2 2,3 2,5") }));
  const wall = "1 cell is a wall, or off the map";
  const wanted = ["Your route: 3 steps", "Shortest route: 6 steps", wall];
  assert.deepEqual(await legend(page), wanted);
  assert.deepEqual(await violetRows(page), [1]);
  await page.click("#share");
  const { hash } = new URL(await page.locator("#link:visible").inputValue());
  assert.deepEqual(await legend(await site.open(t, hash)), wanted);
  await page.click("#notice-close");
  await page.getByLabel("Algorithm").first().selectOption("dfs");
  await site.ready(page);
  assert.deepEqual(await legend(page), [wanted[0], "The route that the search found", wall]);
  await site.stroke(page, SIZE, [0, 0]);
  assert.deepEqual([await legend(page), await violetRows(page)], [[], []]);
  await page.click("#undo");
  await site.ready(page);
  assert.deepEqual(await violetRows(page), [1]);
});

test("a route may leave the map, and one that is no route is left out", async (t) => {
  const page = await site.open(t, site.linkTo(FIELD, { route: cells("3,1 1000000000,1 3,-7") }));
  assert.equal((await legend(page))[2], "2 cells are walls, or off the map");
  assert.deepEqual(await violetRows(page), [2, 3]);
  await site.goTo(page, site.linkTo(FIELD, { route: Array(5000).fill([1, 1]) }));
  assert.equal((await legend(page))[0], "Your route: 4,999 steps");
  const bad = ["RRD", [], [[1]], [[1, "2"]], [[1, 0.5]], [[1, 1e10]], [null], { length: 1 }];
  for (const route of [...bad, Array(5001).fill([1, 1])]) {
    await site.goTo(page, site.linkTo(FIELD, { route }));
    assert.match(await page.locator("#notice:visible").innerText(), /route is left out.*5,000/);
    assert.deepEqual([await site.outcome(page), await legend(page)], ["6 steps", []]);
  }
});

test("on a phone, the map stays under the finger as the route goes and Reset comes", async (t) => {
  const link = site.linkTo(FIELD, { route: cells("2,1 2,2") });
  for (const [hash, size] of [
    [link, SIZE],
    ["#poj3984", [5, 5]],
  ]) {
    const page = await site.open(t, hash, { ...site.phone, locale: "zh" });
    const before = await page.locator("canvas").first().boundingBox();
    await site.stroke(page, size, [0, 2]);
    assert.deepEqual(await page.locator("canvas").first().boundingBox(), before);
  }
});

test("the header leads to the open problem's practice, if it has a judge's format", async (t) => {
  const page = await site.open(t, "#poj1915/2");
  const target = () => page.getByRole("link", { name: "Test your program" }).getAttribute("href");
  assert.equal(await target(), "practice.html#poj1915");
  await site.goTo(page, "intro-waves");
  assert.equal(await target(), "practice.html");
});
