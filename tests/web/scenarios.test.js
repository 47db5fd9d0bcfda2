// The site against `bfslab run --json`, field by field.
import assert from "node:assert/strict";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import * as lab from "../page/lab.js";
import * as site from "./site.js";

const pathTo = (name) => fileURLToPath(new URL(name, import.meta.url));
const bundled = readdirSync(pathTo("../../scenarios")).filter((file) => file.endsWith(".yaml"));
const LARGE = 300_000;

test("the site is one file of under 3 MB", () => {
  assert.ok(statSync(process.env.BFSLAB_SITE).size < 3e6);
});

test("each case of each bundled scenario gets the lab's own report", async (t) => {
  const page = await site.open(t);
  for (const name of bundled.map((file) => file.slice(0, -5))) {
    await t.test(name, async () => {
      const { cases } = JSON.parse(lab.bfslab(["run", name, "--json"]));
      for (const [index, one] of cases.entries()) {
        await site.goTo(page, `${name}/${index + 1}`);
        const wanted = site.comparable(JSON.stringify({ cases: [one] }));
        assert.deepEqual(await site.reportOf(page), wanted);
        const cells = await lab.texts(page, "#engines td");
        const texts = one.engines.map(({ steps, visited }) => [steps ?? "–", visited]);
        assert.deepEqual(
          [cells[1], cells[2], cells[6], cells[7]],
          texts.flat().map((value) => value.toLocaleString("en")),
        );
        if (index > 0 || one.engines[0].visited > LARGE) continue;
        assert.deepEqual(site.reportOfLab(await site.download(page)), wanted);
      }
    });
  }
});

test("each algorithm does", async (t) => {
  const page = await site.open(t, "#key-task/3");
  for (const algorithm of ["zero-one", "dijkstra", "astar", "dfs", "greedy"]) {
    await page.getByLabel("Algorithm").first().selectOption(algorithm);
    const wanted = site.reportOfLab("key-task", "--case", "3", "--algorithm", algorithm);
    wanted.checks = wanted.checks.filter((check) => check.kind !== "expect");
    assert.deepEqual(await site.reportOf(page), wanted);
  }
});

test("a scenario that is named comes with its own rule and files", async (t) => {
  const page = await site.open(t, "#camel");
  const wanted = site.reportOfLab(pathTo("own/camel.yaml"));
  assert.deepEqual(await site.reportOf(page), wanted);
  lab.write("camel.cpp", readFileSync(pathTo("own/camel.cpp")));
  assert.deepEqual(site.reportOfLab(await site.download(page)), wanted);
});

test("the replay is the page of show --html", async (t) => {
  const page = await site.open(t, "#bapc2012-fire");
  await page.click("#to-replay");
  await site.ready(page);
  const shown = await page.getAttribute("#replay", "srcdoc");
  const written = lab.bfslab(["show", "bapc2012-fire", "--html", "-"]);
  assert.equal(shown.replace(/ data-embedded data-theme="\w+"/, ""), written);
  const frame = page.frameLocator("#replay");
  await frame.locator("#predict").click();
  await frame.locator("#choices").getByText("(2, 3)").click();
  assert.match(await frame.locator("#feedback").innerText(), /Right/);
});
