// The replay page in Chinese.
import assert from "node:assert/strict";
import { test } from "node:test";
import { englishIn, watchCanvas } from "./english.js";
import * as lab from "./lab.js";

const CODE_WORDS =
  "while if for in continue current next total moves marked mark predecessor cost estimate " +
  "queue deque heap stack pop push";
const ALGORITHMS = ["bfs", "zero-one", "dijkstra", "astar", "dfs", "greedy"];
const open = (t, words, options) =>
  lab.open(t, [...words, "--lang", "zh"], { script: watchCanvas, ...options });

/** Runs in the page: it goes through each line of code and each choice, and keeps what was said. */
function tryEverything() {
  const byId = (id) => document.getElementById(id);
  const keep = () => {
    for (const one of document.querySelectorAll("p, .aside, #moves span")) {
      window.painted.add(one.textContent);
    }
  };
  for (const stride of ["line", "dequeue"]) {
    byId("stride").value = stride;
    byId("first").click();
    for (let i = 0; i < (stride === "line" ? 24 : 10); i++) {
      keep();
      byId("forward").click();
    }
  }
  byId("predict").click();
  for (let turn = 1; turn < 3; turn++) {
    for (let choice = 0; choice < 6; choice++) {
      byId("scrub").value = turn;
      byId("scrub").dispatchEvent(new Event("input"));
      byId("choices").children[choice]?.click();
      keep();
    }
  }
  byId("last").click();
}

test("the page speaks the language that it was written in, whatever the browser's", async (t) => {
  const page = await open(t, ["intro-waves"], { viewport: { width: 360, height: 700 } });
  assert.ok((await page.locator("#controls").boundingBox()).height < 100, "two rows of controls");
  assert.equal(await page.getAttribute("html", "lang"), "zh");
  await lab.press(page, "ArrowRight", "ArrowRight");
  const said = "(1, 2) 出队，2 个新状态入队。有 1 个相邻状态已访问过。";
  assert.equal(await page.innerText("#narration"), said);
  assert.doesNotMatch(lab.read(lab.pagePath), /One wall|泥地/, "the site's messages");

  const flights = await open(t, ["bumped", "--case", "1"]);
  await lab.press(flights, "End");
  assert.doesNotMatch(await flights.innerText("#path"), /drive|fly/, "a rule's words");

  const english = await lab.open(t, ["intro-waves", "--lang", "en"], { locale: "zh-CN" });
  assert.equal(await english.innerText("#queue-name"), "Queue");
  assert.equal(await english.textContent("#catalogues"), "{}");
});

test("no English is left, whatever the algorithm or the question", async (t) => {
  const maze = { rule: "grid4", grid: ["=S.#", "=..E"], costs: { "=": 0 } };
  const graph = { rule: "graph", params: { edges: "a c 9, a b 2, a d 2, b c 3" }, start: "a" };
  for (const keys of [
    ...ALGORITHMS.map((algorithm) => ({ ...maze, algorithm })),
    { ...graph, goal: "c" },
    { ...graph, ask: "distances" },
    { rule: "grid4", grid: ["S.#", "S#E"], starts: { mark: "S" } },
    { rule: "grid4", grid: ["..#", "##."], ask: "regions" },
    { rule: "knight", start: [0, 0], goal: [1, 2] },
  ]) {
    const name = lab.scenario({ ...keys, title: "题", cases: [{ name: "甲" }] });
    const page = await open(t, [name], { viewport: { width: 360, height: 500 } });
    if (await page.isVisible("#map")) await page.hover("#map");
    await page.evaluate(tryEverything);
    const allowed = `${CODE_WORDS} ${ALGORITHMS.join(" ")} zero one`;
    assert.deepEqual(await englishIn(page, "#code em", allowed), [], JSON.stringify(keys));
    await page.close();
  }
});
