// The replay page's zoom, changing maps, graphs and Predict.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as lab from "./lab.js";

const { open, press, texts } = lab;
const phone = { viewport: { width: 360, height: 700 }, hasTouch: true };

/** The row and the column under the mouse, from the tooltip. */
async function cellAt(page, x, y) {
  await page.mouse.move(x + 1, y);
  await page.mouse.move(x, y);
  return (await page.innerText("#tip")).match(/\d+/g).slice(0, 2).map(Number);
}

function assertNear(cell, wanted) {
  assert.ok(Math.hypot(cell[0] - wanted[0], cell[1] - wanted[1]) < 3, `${cell}, not ${wanted}`);
}

test("the wheel zooms on the pointer, and the buttons keep the place dragged to", async (t) => {
  const keys = { rule: "grid4", size: [200, 200], start: [0, 0], goal: [199, 199] };
  const page = await open(t, [lab.scenario(keys)]);
  const middle = async () => {
    const { x, y, width, height } = await page.locator("#map").boundingBox();
    return [x + (width + 31) / 2, y + (height + 20) / 2];
  };
  const [x, y] = await middle();
  const before = await cellAt(page, x, y + 90);
  await page.mouse.wheel(0, -480);
  await page.waitForSelector("#map.zoomed");
  assertNear(await cellAt(page, x, y + 90), before);
  await page.mouse.down();
  await page.mouse.move(x - 150, y + 150, { steps: 3 });
  await page.mouse.up();
  const dragged = await cellAt(page, ...(await middle()));
  await page.click("#zoom-in");
  assertNear(await cellAt(page, ...(await middle())), dragged);
});

test("two fingers zoom", async (t) => {
  const page = await open(t, ["large-mazes", "--case", "open", "--max-depth", "99"], phone);
  const { x, y } = await page.locator("#map").boundingBox();
  const touch = await page.context().newCDPSession(page);
  for (const [i, type] of ["touchStart", "touchMove", "touchMove", "touchMove"].entries()) {
    const touchPoints = [-1, 1].map((side) => ({ x: x + 150 + side * 20 * (i + 1), y: y + 150 }));
    await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await page.waitForSelector("#map.zoomed");
});

test("the fire spreads, in the page and in the figure, and the last move leaves", async (t) => {
  const page = await open(t, ["bapc2012-fire"]);
  const burning = () =>
    page.locator("#map").evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return data.filter((red, i) => i % 4 === 0 && red === 255 && data[i + 1] === 162).length;
    });
  const atFirst = await burning();
  await press(page, "End");
  assert.equal(await page.innerText("#key-time"), "* after 5 steps");
  assert.ok(atFirst > 0 && (await burning()) > 6 * atFirst);
  await press(page, "Home");
  assert.equal(await burning(), atFirst);
  const figure = lab.bfslab(["show", "bapc2012-fire", "--svg", "-"]);
  // Counted by hand: the cells that catch fire in each of the five seconds.
  const caught = [1, 2, 3, 4, 5].map((time) => figure.split(`>*${time}<`).length - 1);
  assert.deepEqual(caught, [1, 2, 2, 2, 3]);
  assert.doesNotMatch(figure, />E</);
});

test("a small graph shows each of its edges", async (t) => {
  const page = await open(t, ["ferries", "--case", "to the wreck"]);
  assert.equal(await page.locator("#graph .edge").count(), 9);
  assert.equal(await page.locator("#graph .node").count(), 9);
});

test("Predict gives nothing away, and takes one answer at a time", async (t) => {
  const page = await open(t, ["ferries"]);
  await press(page, "ArrowRight", "p");
  assert.equal(await page.isVisible("#tree"), false);
  assert.deepEqual(await texts(page, "#layers .chip"), ["Harbour"]);
  assert.equal(await page.locator("#choices :focus").count(), 1);
  await page.locator("#choices").getByText("Lighthouse").dblclick();
  assert.equal(await page.innerText("#score"), "1 of 1");
  await press(page, String((await texts(page, "#choices button")).indexOf("Market") + 1));
  assert.equal(await page.innerText("#score"), "2 of 2");
  await page.selectOption("#stride", "line");
  for (let i = 0; i < 3; i++) await page.click("#forward");
  assert.deepEqual(await texts(page, "#choices button"), ["Finish this turn"]);
});

test("on a phone, the verdict is in sight and a tooltip goes", async (t) => {
  const page = await open(t, ["intro-waves"], phone);
  const position = await lab.cellPoint(page, [1, 4], [4, 6]);
  await page.tap("#map", { position });
  await page.tap("#forward");
  assert.equal(await page.isVisible("#tip"), false);
  await page.tap("#predict");
  await page.tap("#map", { position });
  assert.equal(await page.isVisible("#tip"), false);
  const [verdict, bar] = await Promise.all(
    ["#feedback.wrong", "#controls"].map((selector) => page.locator(selector).boundingBox()),
  );
  assert.ok(verdict.y > 0 && verdict.y + verdict.height <= bar.y);
});

test("on a phone, Predict leaves the whole map in sight", async (t) => {
  const page = await open(t, ["poj3984"], { ...phone, viewport: { width: 360, height: 560 } });
  await page.tap("#predict");
  const [map, quiz] = await Promise.all(
    ["#map", "#quiz"].map((selector) => page.locator(selector).boundingBox()),
  );
  assert.ok(map.y > -1 && map.y + map.height <= quiz.y, JSON.stringify({ map, quiz }));
});

test("at 1024 px the code fits, and an unreachable cell is called so", async (t) => {
  const viewport = { width: 1024, height: 768 };
  const page = await open(t, ["fzu2285", "--case", "2"], { viewport });
  const spills = (rows) => rows.filter((row) => row.scrollWidth > row.clientWidth).length;
  assert.equal(await page.locator("#code li").evaluateAll(spills), 0);
  await press(page, "End");
  await page.hover("#map", { position: await lab.cellPoint(page, [2, 2], [4, 4]) });
  assert.match(await page.innerText("#tip"), /cannot be reached/);
});

test("each state of a number line has its own name", async (t) => {
  const page = await open(t, ["poj3278", "--case", "1", "--start", "0", "--goal", "99999"]);
  await page.locator("#scrub").fill("60000");
  const names = await texts(page, "#queue .chip");
  assert.ok(names.length > 0 && names.every((name) => /^\d+$/.test(name)), String(names));
});

test("depth-first search shows its stack, and claims no shortest path", async (t) => {
  const page = await open(t, ["intro-waves", "--algorithm", "dfs"]);
  await press(page, "ArrowRight", "ArrowRight");
  assert.deepEqual(await texts(page, "#queue .chip"), ["(3, 1)", "(2, 2)", "(1, 2)"]);
  await press(page, "End");
  assert.match(await page.innerText("#narration"), /Nothing says that this is the shortest/);
});

for (const [name, values] of [
  ["luogu1144", "1 1 1 2 4 –"],
  ["cses1671", "0 6 2 7"],
  ["cses1192", "1 1 2 2 2 2 1 1 2 2 2 2 2 3 2 2 2"],
]) {
  test(`${name} ends on its table`, async (t) => {
    const page = await open(t, [name]);
    assert.deepEqual(await texts(page, "#path .entry"), []);
    await press(page, "End");
    assert.equal((await texts(page, "#path .entry b")).join(" "), values);
  });
}
