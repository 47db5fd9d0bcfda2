// What `bfslab run` reports: each engine's steps and time, the checks, and the path.
import { byId, element, withCommas } from "../../views/replay/page/dom.js";
import { ALGORITHMS, words } from "./words.js";

/** @typedef {import("./types.js").Result} Result */

const MOST_STOPS = 300;

/** @param {number} nanoseconds */
function duration(nanoseconds) {
  if (nanoseconds === 0) return "–"; // the clock never ticked
  const units = ["ns", "µs", "ms", "s"];
  const power = Math.min(Math.floor(Math.log10(Math.max(nanoseconds, 1)) / 3), 3);
  return `${Number((nanoseconds / 1000 ** power).toPrecision(2))} ${units[power]}`;
}

/** @param {string[]} cells */
function row(...cells) {
  return element("tr", "", ...cells.map((text) => element("td", "", text)));
}

/** @param {number | null} number */
function orDash(number) {
  return number === null ? "–" : withCommas(number);
}

/** @param {string[]} items */
function someOf(items) {
  const more = items.length > MOST_STOPS ? ` ${words.more(items.length - MOST_STOPS)}` : "";
  return items.slice(0, MOST_STOPS).join(" ") + more;
}

/** @param {import("./answer.js").Answer[]} answers */
function showComparison(answers) {
  const rows = answers.flatMap(({ reply, result }) => {
    if (!result) return [];
    const { algorithm, steps, cost, engines } = result;
    const time = duration(engines[0].setup_ns + engines[0].search_ns);
    const name = ALGORITHMS.get(algorithm)?.short ?? algorithm;
    return row(name, orDash(steps), orDash(cost), withCommas(reply.settled), time);
  });
  byId("comparison").replaceChildren(...rows);
}

/** @param {import("./session.js").Session} session */
export function showReport({ answers, rival }) {
  const { result, reply } = answers[0] ?? {};
  byId("comparison-card").hidden = !rival;
  if (rival) showComparison(answers.slice(0, 2));
  byId("report").hidden = !result;
  if (!result) return;
  const agree = result.checks.every((check) => check.ok || check.kind !== "agreement");
  byId("verdict").textContent = words.agreement(agree);
  byId("verdict").className = agree ? "good" : "bad";
  byId("engines").replaceChildren(
    ...result.engines.map(({ name, steps, visited, setup_ns: setUp, search_ns: search }) =>
      row(name, orDash(steps), withCommas(visited), duration(setUp), duration(search)),
    ),
  );
  byId("checks").replaceChildren(
    ...result.checks.map(({ ok, text }) => element("li", ok ? "good" : "bad", text)),
  );
  byId("question").textContent = reply.question;
  byId("path").textContent = someOf(result.path) || "–";
  byId("moves").textContent = someOf(result.moves) || "–";
}
