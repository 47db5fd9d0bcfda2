// The site in Chinese.
import assert from "node:assert/strict";
import { test } from "node:test";
import { englishIn } from "../page/english.js";
import * as lab from "../page/lab.js";
import * as site from "./site.js";

const chinese = { locale: "zh-CN" };

test("the site follows the browser, and its switch keeps the map and lasts", async (t) => {
  const page = await site.open(t, "", chinese);
  assert.equal(await page.innerText("#to-draw"), "绘制");
  await site.stroke(page, [11, 15], [0, 1], [2, 3]);
  const { path } = await site.reportOf(page);
  await Promise.all([page.waitForEvent("load"), page.selectOption("#language", "en")]);
  assert.deepEqual((await site.reportOf(page)).path, path);
  assert.equal(await site.outcome(page), `${path.length - 1} steps`);
  assert.equal(await page.title(), "A maze to draw on · bfslab");
  assert.equal(await page.isEnabled("#undo"), true);
  await page.reload();
  await site.ready(page);
  assert.equal(await page.getAttribute("html", "lang"), "en");
  assert.equal(await (await site.open(t, "", { locale: "fr" })).innerText("#to-draw"), "Draw");
});

test("the lab's sentences, a scenario's title and the replay follow it", async (t) => {
  const title = { en: "Field", zh: "空地" };
  const page = await site.open(t, site.linkTo({ title, rule: "grid4", grid: "S.E\n" }), chinese);
  assert.equal(await site.outcome(page), "2 步");
  assert.equal(await page.title(), "空地 · bfslab");
  await page.click("#to-replay");
  assert.equal(await page.frameLocator("#replay").locator("h1").innerText(), "空地");
  assert.equal(await page.frameLocator("#replay").locator("#predict").innerText(), "预测");
  await page.click("#to-draw");
  await site.paste(page, "A.\n.B");
  assert.match(await page.innerText("#paste-error"), /^grid:1: .*无法识别.*'A'.*终点写成 E/);
  await page.fill("#pasted", "1 0\n0 0");
  await page.click("#use-map");
  await page.getByText("从左上角出发").waitFor();
});

test("no English is left in any view, and each fits a phone", async (t) => {
  const page = await site.open(t, "", { ...site.phone, ...chinese });
  // These hold the names of rules, parameters, engines and problems, as a scenario writes them.
  const names = "#rule *, #params .field *, #engines *, #language *, #scenario option, #source";
  const check = async (place) => {
    await site.ready(page);
    const allowed = "run order queue boost bfs dfs astar greedy dijkstra POJ xN Kattis Bumped";
    assert.deepEqual(await englishIn(page, names, allowed), [], place);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, place);
  };
  await check("home");
  const keys = { rule: "grid4", grid: "S~E\n...\n", costs: { "~": 5 }, algorithm: "bfs" };
  const links = [site.linkTo(keys, { route: [[0, 9]] }), site.linkTo(keys, { rival: "greedy" })];
  const lessons = (await lab.texts(page, "#tasks button")).map((number) => `lesson=${number}`);
  for (const hash of [...links, "poj3984", "poj3278", "poj2251", "bumped", ...lessons]) {
    await site.goTo(page, hash);
    await check(hash);
  }
});
