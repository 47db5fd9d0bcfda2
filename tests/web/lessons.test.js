// Each task refuses a near miss, and then takes a solution.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as site from "./site.js";

/** Each of `strokes` is cells, as in "2,4 2,5". */
const draw =
  (size, ...strokes) =>
  async (page) => {
    for (const text of strokes) {
      await site.stroke(page, size, ...text.split(" ").map((cell) => cell.split(",").map(Number)));
    }
  };
const type = (text) => (page) => page.fill('[name="params.order"]', text);
const ROOMS = [6, 9];
const HALLS = [6, 9];
const BOARD = [8, 8];
const FIELD = [7, 11];

const ATTEMPTS = [
  [draw(ROOMS, "1,2"), draw(ROOMS, "2,4")],
  [draw(ROOMS, "0,1", "2,1", "1,0", "1,2"), draw(ROOMS, "2,4", "5,4")],
  [draw(HALLS, "4,2 5,0"), draw(HALLS, "4,2 3,8")],
  [type("UDLR"), type("RDLU")],
  [draw(BOARD, "6,5 4,4"), draw(BOARD, "3,3 0,0", "6,5 1,1")],
  [draw(FIELD, "3,5"), draw(FIELD, "3,5 4,5")],
  [draw(FIELD, "0,5 6,5"), draw(FIELD, "3,5")],
  [draw(FIELD, "3,5"), draw(FIELD, "2,1 2,9")],
  [draw(FIELD, "3,5"), draw(FIELD, "2,2 2,8", "3,8 5,8")],
  [draw(FIELD, "0,0"), draw(FIELD, "0,8 5,8")],
];

test("the page checks each task", async (t) => {
  const page = await site.open(t, "#lesson=1");
  assert.equal(await page.locator("#tasks button").count(), ATTEMPTS.length);
  const isSolved = async () => {
    await site.ready(page);
    return (await page.innerText("#feedback")).startsWith("Well done");
  };
  for (const [index, [miss, solve]] of ATTEMPTS.entries()) {
    await t.test(`task ${index + 1}`, async () => {
      await page.locator("#tasks button").nth(index).click();
      assert.equal(await isSolved(), false);
      await miss(page);
      assert.equal(await isSolved(), false);
      assert.notEqual(await page.innerText("#feedback"), "");
      await page.click("#again");
      await solve(page);
      assert.equal(await isSolved(), true, await page.innerText("#feedback"));
    });
  }
  await page.reload();
  await site.ready(page);
  assert.equal(await page.locator("#tasks .solved").count(), ATTEMPTS.length);
});
