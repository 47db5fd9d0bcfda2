// A benchmark, not a test: the time from a move of the pointer until its answer is drawn.
import { test } from "node:test";
import * as site from "./site.js";

const SIZE = [100, 100];

function timeEachMove() {
  window.delays = [];
  let movedAt = 0;
  addEventListener("pointermove", (event) => (movedAt = event.timeStamp));
  new MutationObserver(() => {
    if (document.body.dataset.status !== "ready" || !movedAt) return;
    const from = movedAt;
    movedAt = 0;
    setTimeout(() => window.delays.push(performance.now() - from)); // once the frame is drawn
  }).observe(document.body, { attributeFilter: ["data-status"] });
}

test("drawing walls on an open floor of 100 by 100, crossed from corner to corner", async (t) => {
  const page = await site.open(t);
  await site.paste(page, `${".".repeat(SIZE[1])}\n`.repeat(SIZE[0]));
  const at = await site.locate(page, SIZE);
  await page.evaluate(timeEachMove);
  for (const [row, algorithm] of ["bfs", "dijkstra"].entries()) {
    await page.getByLabel("Algorithm").first().selectOption(algorithm);
    await site.ready(page);
    await page.mouse.move(...at([30 + 30 * row, 10]));
    await page.mouse.down();
    for (let col = 11; col < 90; col++) {
      await page.mouse.move(...at([30 + 30 * row, col]));
      await site.ready(page);
    }
    await page.mouse.up();
    const delays = (await page.evaluate(() => window.delays.splice(0))).sort((a, b) => a - b);
    const share = (part) => delays[Math.floor(part * delays.length)].toFixed(0);
    t.diagnostic(`${algorithm}: median ${share(0.5)} ms, and 95% within ${share(0.95)} ms`);
  }
});
