// Serves the site as a plain static host does, and works its practice page as a student would.
import { createReadStream, existsSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

const { chromium } = createRequire(new URL("../page/", import.meta.url))("playwright-core");
const PATIENCE = { timeout: 600_000 };

/** `requests` lists the paths that were asked for. */
export async function startSite() {
  const folder = dirname(process.env.BFSLAB_SITE);
  const requests = [];
  const server = createServer(({ url }, response) => {
    const path = join(folder, new URL(url, "http://site").pathname);
    requests.push(url);
    if (!existsSync(path) || path.endsWith("/")) return response.writeHead(404).end();
    if (path.endsWith(".html")) response.setHeader("content-type", "text/html");
    createReadStream(path).pipe(response);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const address = `http://127.0.0.1:${server.address().port}`;
  const browser = await chromium.launch({
    executablePath: process.env.BFSLAB_BROWSER,
    args: ["--disable-gpu", "--disable-quic"],
  });
  return {
    address,
    requests,
    browser,
    async open(problem, options = {}) {
      const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, ...options });
      await page.goto(`${address}/practice.html#${problem}`);
      await ready(page);
      return page;
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}

export function ready(page) {
  return page.waitForSelector('body[data-status="ready"]', PATIENCE);
}

export async function choose(page, problem) {
  if ((await page.inputValue("#scenario")) === problem) return;
  await page.evaluate(() => (document.body.dataset.status = "waiting"));
  await page.selectOption("#scenario", problem);
  await ready(page);
}

export async function openFile(page, name, text) {
  await page.setInputFiles("#file", { name, mimeType: "text/plain", buffer: Buffer.from(text) });
  await page.waitForFunction(() => document.getElementById("file").value === "");
}

/** Where the page has no verdict, `trouble` says why. */
export async function grade(page, name, text) {
  await openFile(page, name, text);
  await page.click("#test");
  await ready(page);
  const trouble = await page.textContent("#trouble");
  if (trouble) return { trouble };
  const cautions = await page.locator("#cautions p").allTextContents();
  return { ...(await page.$eval("#result", ({ dataset }) => ({ ...dataset }))), cautions };
}
