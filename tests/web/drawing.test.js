// The playground. The answers on these small maps were counted by hand.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as lab from "../page/lab.js";
import * as site from "./site.js";

const { linkTo, outcome, packed, stroke } = site;
const SIZE = [3, 5];
const FIELD = { rule: "grid4", grid: ".....\nS...E\n.....\n" };

test("walls, mud and ends are drawn with the mouse, undone, and downloaded", async (t) => {
  const page = await site.open(t, linkTo(FIELD));
  assert.equal(await outcome(page), "4 steps");
  await stroke(page, SIZE, [0, 2], [2, 2]);
  assert.equal(await outcome(page), "unreachable");
  await stroke(page, SIZE, [0, 2]);
  assert.equal(await outcome(page), "6 steps");
  await page.click('[data-tool="mud"]');
  await stroke(page, SIZE, [0, 2]);
  assert.equal(await outcome(page), "cost 10 in 6 steps");
  await stroke(page, SIZE, [1, 4], [0, 2], [1, 2], [2, 1]);
  assert.equal(await outcome(page), "cost 2 in 2 steps");
  const file = await site.download(page);
  assert.match(lab.read(file), /grid: \|\n {2}\.\.~\.\.\n {2}S\.#\.\.\n {2}\.E#\.\.\n/);
  assert.deepEqual(site.reportOfLab(file), await site.reportOf(page));
  await lab.press(page, "Control+z", "Control+z");
  assert.equal(await outcome(page), "6 steps");
  await page.click("#redo");
  assert.equal(await outcome(page), "cost 10 in 6 steps");
});

test("ends that are written as cells move too, and more can be added", async (t) => {
  const page = await site.open(t, "#intro-waves");
  await stroke(page, [4, 6], [3, 5], [1, 3]);
  assert.equal(await outcome(page), "4 steps");
  await page.click('[data-tool="goal"]');
  await stroke(page, [4, 6], [2, 0]);
  assert.deepEqual((await site.reportOf(page)).path, ["(1, 1)", "(2, 1)", "(3, 1)"]);
  await page.click('[data-tool="erase"]');
  await stroke(page, [4, 6], [2, 0]);
  assert.equal(await outcome(page), "4 steps");
});

test("the keyboard draws, and carries the start", async (t) => {
  const page = await site.open(t, linkTo(FIELD));
  await page.locator("canvas").first().focus();
  await lab.press(page, "ArrowRight", "ArrowRight", "ArrowRight", " ");
  assert.equal(await outcome(page), "6 steps");
  await lab.press(page, "ArrowLeft", "ArrowLeft", " ", "ArrowUp", "ArrowRight", " ");
  assert.equal(await outcome(page), "4 steps");
});

test("the first Space picks the start up", async (t) => {
  const page = await site.open(t, "#poj3984");
  await page.locator("canvas").first().focus();
  await lab.press(page, " ", "ArrowDown", " ");
  assert.equal(await outcome(page), "7 steps");
});

test("a pasted map outlasts a rule that has no map", async (t) => {
  const page = await site.open(t);
  await site.paste(page, "S..\n..E");
  for (const [rule, steps] of [
    ["grid4", "3 steps"],
    ["knight", "1 step"],
  ]) {
    await page.selectOption("#rule", "number-line");
    await site.ready(page);
    const notice = await page.innerText("#notice");
    await page.selectOption("#rule", rule);
    await page.locator("canvas").first().waitFor();
    assert.equal(await outcome(page), steps);
    assert.match(notice, /Undo/);
  }
});

test("the page explains itself in its own terms", async (t) => {
  const page = await site.open(t, "#cses1192");
  await page.locator(".side select").first().selectOption("dfs");
  await site.ready(page);
  assert.match(await page.innerText(".promise"), /^Depth-first is not used/);
  await site.paste(page, "A.\n.B");
  assert.match(await page.innerText("#paste-error"), /^grid:1: unknown symbol 'A'.*goal as E/);
  for (const [grid, cause] of [
    ["1 0\n0 0", /^With no S, .* top left corner/],
    ["0 0\n0 1", /^With no E, .* bottom right corner/],
  ]) {
    await page.fill("#pasted", grid);
    await page.click("#use-map");
    await page.getByText(cause).waitFor();
  }
  await stroke(page, [2, 2], [1, 1]);
  assert.equal(await outcome(page), "2 steps");
  await site.paste(page, "S.E\n##~");
  await page.locator(".side select").first().selectOption("dijkstra");
  await page.click("#to-compare");
  assert.deepEqual(await site.outcomes(page), ["cost 2 in 2 steps", "cost 2 in 2 steps"]);
});

test("on a phone, both maps of a race are in sight", async (t) => {
  const page = await site.open(t, "#poj3984", site.phone);
  await page.tap("#to-compare");
  await site.ready(page);
  await page.tap("#play");
  for (const part of await page.locator("canvas, #play").all()) {
    const { y, height } = await part.boundingBox();
    assert.ok(y >= 0 && y + height <= site.phone.viewport.height, `${y} + ${height}`);
  }
});

test("a finger draws, and each view fits a phone", async (t) => {
  const page = await site.open(t, linkTo(FIELD), { ...site.phone, colorScheme: "dark" });
  await page.touchscreen.tap(...(await site.locate(page, SIZE))([1, 2]));
  assert.equal(await outcome(page), "6 steps");
  for (const view of ["compare", "replay", "lessons", "draw"]) {
    await page.tap(`#to-${view}`);
    await site.ready(page);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, view);
  }
});

test("a map is resized, generated, and given another rule", async (t) => {
  const page = await site.open(t, linkTo(FIELD));
  await page.fill("#cols", "3");
  await lab.press(page, "Enter");
  assert.equal(await outcome(page), "2 steps");
  await page.selectOption("#maze-kind", "serpentine");
  await site.clickAndWait(page, "#generate");
  assert.match(lab.read(await site.download(page)), /grid: \|\n.*\n {2}##E\n/);
  await page.selectOption("#rule", "knight");
  assert.deepEqual(await site.reportOf(page), site.reportOfLab(await site.download(page)));
});

test("the question is changed, and tables can be drawn on", async (t) => {
  const page = await site.open(t, linkTo(FIELD));
  await page.selectOption("#ask", "regions");
  await stroke(page, SIZE, [0, 1], [2, 1]);
  assert.equal(await outcome(page), "2 regions, the largest of 9 places");
  await page.selectOption("#ask", "route-counts");
  await stroke(page, SIZE, [0, 1]);
  assert.equal(await outcome(page), "6 steps, by 3 shortest routes");
  await site.goTo(page, "boj7576");
  await stroke(page, SIZE, [1, 4]);
  assert.equal(await outcome(page), "1 of 9 places cannot be reached");
  await site.goTo(page, "cses1671");
  await site.paste(page, "3 2\n1 2 5\n2 3 4\n", "input");
  assert.deepEqual(await lab.texts(page, ".entry b"), ["0", "5", "9"]);
});

test("a pasted map or input is read by the lab, which says what is wrong", async (t) => {
  const page = await site.open(t, "#poj3278");
  await site.paste(page, "5 17\r\n3 3\r\n", "input");
  assert.equal(await outcome(page), "4 steps");
  await page.selectOption("#case", "pasted case 2");
  assert.equal(await outcome(page), "0 steps");
  await site.paste(page, "5 17\n3 x\n", "input");
  assert.match(await page.innerText("#paste-error"), /^input:2: /);
  await site.paste(page, "S..\n..\n..E");
  assert.match(await page.innerText("#paste-error"), /^grid:2: /);
  await site.paste(page, "0,1,0\r\n0,0,0\r\n");
  assert.equal(await outcome(page), "3 steps");
  await page.fill('[name="params.order"]', "DX");
  assert.equal(await outcome(page), "No answer");
  assert.match(await page.innerText("#params .error"), /^params.order:1: /);
});

test("a puzzle's states are typed and shuffled", async (t) => {
  const page = await site.open(t, "#eight-puzzle");
  await page.fill('[name="start"]', "1 2 3 4 5 6 0 7 8");
  assert.equal(await outcome(page), "2 steps");
  await site.clickAndWait(page, "#shuffle");
  const start = await page.inputValue('[name="start"]');
  const { steps } = site.reportOfLab("eight-puzzle", "--case", "1", "--start", start);
  assert.equal(await outcome(page), `${steps} steps`);
  await page.fill('[name="start"]', "1 2 3");
  assert.equal(await outcome(page), "No answer");
  assert.match(await page.innerText("#ends .error"), /^start:1: cannot read/);
});

test("a link and a reload bring back the map, the rival and the undo", async (t) => {
  const page = await site.open(t, linkTo({ ...FIELD, params: { order: "LRDU" } }));
  await stroke(page, SIZE, [1, 2]);
  await page.click("#to-compare");
  const shown = await site.outcomes(page);
  assert.equal(shown.length, 2);
  await page.click("#share");
  const { hash } = new URL(await page.locator("#link:visible").inputValue());
  assert.deepEqual(await site.outcomes(await site.open(t, hash)), shown);
  await stroke(page, SIZE, [0, 2], [0, 3]);
  await stroke(page, SIZE, [2, 2]);
  await page.reload();
  assert.deepEqual(await site.outcomes(page), ["unreachable", "unreachable"]);
  await lab.press(page, "Control+z", "Control+z");
  assert.deepEqual(await site.outcomes(page), shown);
});

test("text in a link stays text, and a bad link is refused", async (t) => {
  const nasty = "</script><img/src=x/onerror=alert(1)>";
  const keys = { rule: "graph", params: { edges: [[nasty, "b"]] }, start: nasty, goal: "b" };
  const page = await site.open(t, linkTo({ ...keys, title: nasty, description: nasty }));
  assert.deepEqual(await lab.texts(page, "#title, .chip"), [nasty, "b", nasty]);
  assert.equal(site.reportOfLab(await site.download(page)).path[0], nasty);
  await page.click("#to-replay");
  assert.equal(await page.frameLocator("#replay").locator("h1").innerText(), nasty);
  assert.equal(await page.locator("img").count(), 0);
  for (const [hash, cause] of [
    [`#map=${"A".repeat(16_001)}`, /passes 16,000 characters/],
    [linkTo({ ...FIELD, title: "x".repeat(3e6) }), /2 MB unpacked/],
    [linkTo(FIELD).slice(0, -9), /damaged/],
    [packed(`{"keys": {"rule": "x", "a": ${"[".repeat(9000)}${"]".repeat(9000)}}}`), /damaged/],
    ["#poj3984/2", /no scenario or case/],
  ]) {
    await page.evaluate((to) => (location.hash = to), hash);
    assert.match(await page.locator("#notice:visible").innerText(), cause);
    await page.click("#notice-close");
  }
  for (const odd of [{ params: 7, title: {} }, { goals: [null] }, { size: [9000, 9000] }]) {
    await site.goTo(page, linkTo({ rule: "grid4", ...odd }));
    assert.equal(await outcome(page), "No answer");
  }
});

test("a long search can be stopped, and the page goes on", async (t) => {
  const page = await site.open(t);
  await page.selectOption("#scenario", "pocket-cube");
  await page.click("#stop");
  await page.getByText("Stopped, with no answer").waitFor();
  assert.match(await page.innerText("#hint"), /^Press Search again/);
  await page.selectOption("#scenario", "poj3984");
  assert.equal(await outcome(page), "8 steps");
});
