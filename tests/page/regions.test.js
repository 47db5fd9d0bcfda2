import assert from "node:assert/strict";
import { test } from "node:test";
import { open, press, scenario, texts } from "./lab.js";

test("floods one region after another", async (t) => {
  const page = await open(t, [scenario({ rule: "grid4", ask: "regions", grid: ["..#.", "##.#"] })]);
  await press(page, "ArrowRight", "ArrowRight");
  assert.deepEqual(await texts(page, "#queue .chip"), ["(0, 3)"]);
  assert.match(await page.innerText("body"), /\(0, 3\) is not marked, and begins the next region/);
  await press(page, "End");
  assert.match(await page.innerText("body"), /Every place is marked now: 3 regions/);
});
