import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";
import * as lab from "./lab.js";

const { open, press, texts } = lab;
const queue = (page) => texts(page, "#queue .chip");
const litLine = (page) => page.innerText('#code [aria-current="step"]');
const dequeues = async (page) => Number((await page.innerText("#progress")).split(" ")[1]);

// intro-waves is an open floor of 4 by 6 cells, from (1, 1), with moves in the order R, D, L, U.

test("steps by dequeue and by wave, from the keyboard", async (t) => {
  const page = await open(t, ["intro-waves"]);
  assert.deepEqual(await queue(page), ["(1, 1)"]);
  await press(page, "ArrowRight", "ArrowRight");
  assert.deepEqual(await queue(page), ["(2, 1)", "(1, 3)", "(2, 2)"]);
  const moves = ["R(1, 3)enqueued", "D(2, 2)enqueued", "L(1, 1)seen before"];
  assert.deepEqual(await texts(page, "#moves li"), moves);
  assert.equal(await page.locator("#tree rect").count(), 5);
  await press(page, "Shift+ArrowRight", "Shift+ArrowRight");
  assert.deepEqual(await queue(page), ["(1, 4)", "(2, 3)", "(3, 2)", "(4, 1)"]);
  await press(page, "ArrowLeft", "Shift+ArrowLeft");
  assert.equal(await dequeues(page), 3);
});

test("lights each line of code beside its Boost event", async (t) => {
  const page = await open(t, ["intro-waves"]);
  await press(page, "ArrowRight");
  await page.selectOption("#stride", "line");
  const lines = [];
  for (let i = 0; i < 14; i++) {
    await page.click("#forward");
    lines.push(await page.getAttribute('#code [aria-current="step"]', "data-line"));
  }
  const enqueue = ["move", "seen", "link", "push", "goal"];
  assert.deepEqual(lines, ["while", "pop", ...enqueue, ...enqueue, "move", "seen"]);
  assert.match(await litLine(page), /if marked.*non_tree_edge/s);
  for (let i = 0; i < 4; i++) await page.click("#back");
  assert.deepEqual(await queue(page), ["(2, 1)", "(1, 3)"]);
});

test("plays, pauses and scrubs", async (t) => {
  const page = await open(t, ["intro-waves"]);
  await page.locator("#scrub").fill("10");
  assert.equal(await dequeues(page), 10);
  await page.click("#play");
  await page.waitForFunction(() => document.getElementById("scrub").value > 10);
  await page.getByRole("button", { name: "Pause" }).click();
  const paused = await dequeues(page);
  await page.waitForTimeout(700);
  assert.equal(await dequeues(page), paused);
  await page.locator("#speed").fill("5");
  await page.click("#back");
  await press(page, " ");
  await page.getByText("it is a shortest path").waitFor();
  assert.match(await litLine(page), /walk back/);
  await press(page, "Shift+ArrowLeft");
  assert.equal(await page.innerText("#path-size"), "7 steps");
});

test("on a phone, fits the screen, and a tap gives a cell's facts", async (t) => {
  const phone = { viewport: { width: 360, height: 700 }, hasTouch: true, colorScheme: "dark" };
  const page = await open(t, ["intro-waves"], phone);
  await page.tap("#last");
  await page.tap("#map", { position: await lab.cellPoint(page, [1, 4], [4, 6]) });
  assert.equal(await page.innerText("#tip"), "(row, col) = (2, 5)\ndistance 5, predecessor (1, 5)");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  assert.equal(await page.getAttribute("html", "data-theme"), "dark");
});

test("predict mode explains a wrong pick, and goes on after a right one", async (t) => {
  const page = await open(t, ["intro-waves"]);
  await press(page, "ArrowRight", "ArrowRight", "p");
  assert.equal(await page.isVisible("#queue"), false);
  const pick = async (name) => {
    await page.locator("#choices").getByText(name).click();
    return page.innerText("#feedback");
  };
  assert.match(await pick("(2, 2)"), /behind 2 others.*distance 2.*A stack/);
  assert.match(await pick("(1, 2)"), /left the queue already/);
  await page.click("#map", { position: await lab.cellPoint(page, [3, 0], [4, 6]) });
  assert.match(await page.innerText("#feedback"), /\(4, 1\) is not yet discovered/);
  assert.equal(await dequeues(page), 2);
  assert.match(await pick("(2, 1)"), /Right/);
  assert.match(await pick("(2, 2)"), /another order of moves/);
  assert.equal(await page.innerText("#score"), "0 of 2");
});

for (const name of ["poj2251", "key-task", "bapc2012-fire", "poj1915", "poj3414", "eight-puzzle"]) {
  test(`${name} ends on the path that bfslab run reports`, async (t) => {
    const words = [name, "--case", "1"];
    const { path, moves } = JSON.parse(lab.bfslab(["run", ...words, "--json"])).cases[0];
    const page = await open(t, words);
    await press(page, "ArrowRight", "End");
    const titles = await page
      .locator("#path .chip")
      .evaluateAll((all) => all.map((one) => one.title));
    assert.deepEqual(titles.map((title) => title.split(": ")[0]).reverse(), path);
    assert.deepEqual(
      (await texts(page, "#path .link")).map((text) => text.slice(2)).reverse(),
      moves,
    );
  });
}

test("shows the heap, and a cost as it improves", async (t) => {
  const edges = "a c 9, a b 2, a d 2, b c 3";
  const name = lab.scenario({ rule: "graph", params: { edges }, start: "a", goal: "c" });
  const page = await open(t, [name]);
  await press(page, "ArrowRight");
  assert.deepEqual(await queue(page), ["b = 2", "d = 2", "c = 9"]);
  await press(page, "p");
  await page.locator("#choices").getByText("c").click();
  assert.match(await page.innerText("#feedback"), /cost is 9, and the least is 2/);
  await page.locator("#choices").getByText("d").click();
  assert.match(await page.innerText("#feedback"), /Right/);
  await press(page, "p");
  assert.deepEqual(await queue(page), ["d = 2", "c = 9 5"]);
  assert.deepEqual(await texts(page, "#moves li"), ["a4 is no better", "cimproved 9 to 5"]);
  await press(page, "End");
  assert.deepEqual(await texts(page, "#path .chip"), ["c", "b", "a"]);
});

test("a free move goes to the front of the deque", async (t) => {
  const keys = { rule: "grid4", costs: { "=": 0 }, grid: ["=S.", "=.E"], algorithm: "zero-one" };
  const page = await open(t, [lab.scenario(keys)]);
  await press(page, "ArrowRight");
  assert.deepEqual(await queue(page), ["(0, 0) = 0", "(1, 1) = 1", "(0, 2) = 1"]);
});

test("says why a search ended without a path", async (t) => {
  const endings = [
    [["fzu2285", "--case", "2"], 0, /queue is empty.*unreachable/],
    [["intro-waves", "--max-depth", "0"], 0, /depth limit.*unreachable within 0 steps/],
    [["ferries", "--max-states", "2"], 3, /No answer.*limit of 2 states/],
  ];
  for (const [words, status, ending] of endings) {
    const page = await open(t, words, { status });
    await press(page, "End");
    assert.match(await page.innerText("#narration"), ending);
  }
});

test("a user's text stays text, in the page and in the figure", async (t) => {
  const nasty = "</script><!--<img/src=x>{data}&amp;";
  const keys = { title: nasty, description: nasty, rule: "graph", start: nasty, goal: "b" };
  const name = lab.scenario({ ...keys, params: { edges: [[nasty, "b"]] } });
  const page = await open(t, [name]);
  assert.equal(await page.title(), nasty);
  assert.deepEqual(await texts(page, "h1, #queue .chip, #description"), [nasty, nasty, nasty]);
  assert.equal(await page.locator("img").count(), 0);
  const parsed = await page.evaluate(
    (svg) => {
      const figure = new DOMParser().parseFromString(svg, "image/svg+xml");
      return [...figure.querySelectorAll("parsererror, img, title")].map((one) => one.textContent);
    },
    lab.bfslab(["show", name, "--svg", "-"]),
  );
  assert.deepEqual(parsed, [nasty]);
});

test("a serpentine of a million cells plays by waves from a small file", async (t) => {
  const page = await open(t, ["large-mazes", "--case", "serpentine"]);
  assert.ok(statSync(lab.pagePath).size < 10e6);
  assert.equal(await page.inputValue("#stride"), "wave");
  const atFirst = await lab.colouredPixels(page);
  await press(page, "+", "+", "+", " ");
  await page.waitForFunction(() => document.getElementById("scrub").value > 100000);
  await press(page, "End");
  assert.equal(await page.innerText("#path-size"), "499,499 steps");
  assert.ok((await lab.colouredPixels(page)) > 50 * atFirst);
  const labels = (await texts(page, "#path .link")).join("").replaceAll("← ", "");
  assert.equal(labels, "DDRRRRRRRRRRRRRRRRR");
  // Halfway down the map, no row is darker than its neighbours.
  const shades = await page.locator("#map").evaluate((canvas) => {
    const [x, y] = [canvas.width >> 1, canvas.height >> 1];
    return [...canvas.getContext("2d").getImageData(x, y, 1, 40).data].filter((_, i) => i % 4 < 1);
  });
  assert.ok(Math.max(...shades) - Math.min(...shades) < 8, String(shades));
  await press(page, "Home");
  assert.ok((await lab.colouredPixels(page)) < 2 * atFirst);
});
