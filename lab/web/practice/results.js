// Shows what the grader answered.
import { byId, byIdAs, element } from "../../views/replay/page/dom.js";
import { tr } from "../../views/replay/page/messages.js";
import { withKeys } from "../page/keys.js";
import { packLink } from "../page/link.js";

/** @typedef {import("./types.js").Outcome} Outcome */

const LANGUAGES = new Map([["c", "C"], ["cpp", "C++"], ["python", "Python"]]);

const DOUBTS = {
  stack: tr("This browser ran out of stack sooner than a judge would. If your recursion is deep " +
    "but ends, the program may be right. Try a newer browser, or the command."),
  exception: tr("C++ cannot catch an exception here, so this verdict may be wrong. Use the " +
    "command for this program."),
  library: tr("The program uses a library that this page lacks. A judge may have it."),
  language: tr("The program was compiled as C++. If it is C, choose C above the editor."),
  slow: tr("The program passed, but slowly. A judge allows less time than this page, so check it " +
    "with the command."),
};

/**
 * The page may hold what a program printed, so its frame runs no script.
 * @param {string} id
 * @param {string} page
 */
export function showPage(id, page) {
  const frame = byIdAs(id, HTMLIFrameElement);
  frame.onload = () => {
    const inner = frame.contentDocument?.documentElement;
    if (!inner) return;
    inner.id = id;
    inner.append(element("style", "", byId("framed-style").textContent));
    const fit = () => requestAnimationFrame(() => (frame.style.height = `${inner.offsetHeight}px`));
    new ResizeObserver(fit).observe(inner);
  };
  frame.srcdoc = page;
}

/** @param {import("./types.js").Description} description */
export function showProblem({ statement, limits }) {
  showPage("statement", statement);
  const rows = limits.map(({ language, milliseconds, mebibytes }) => {
    const cells = [LANGUAGES.get(language) ?? "", `${milliseconds / 1000} s`, `${mebibytes} MiB`];
    return element("tr", "", ...cells.map((cell) => element("td", "", cell)));
  });
  byId("limits").replaceChildren(...rows);
}

/** @param {Outcome} outcome @param {string[]} more */
function cautionsOf({ doubts, verdict }, more = []) {
  const slow = tr("A browser's speed differs from a judge's. If your program is only a little " +
    "slow, check it with the command.");
  // Slowness casts doubt on a pass, and the others on a failure.
  const own = doubts.filter((doubt) => (doubt === "slow") === (verdict === "accepted"));
  const all = [...own.map((doubt) => DOUBTS[doubt]), ...more];
  if (verdict === "time-limit") all.push(slow);
  return all.map((text) => element("p", "caution", text));
}

/**
 * @param {import("./types.js").Problem} problem
 * @param {import("./types.js").Failure} failure
 */
async function playgroundLink({ name, keys }, failure) {
  const base = withKeys(keys, { cases: undefined, assignment: undefined, expect: undefined });
  const route = failure.route.length > 0 ? failure.route : undefined;
  const link = Object.assign(document.createElement("a"), { id: "to-maze", target: "_blank" });
  try {
    link.href = `index.html#${await packLink({ keys: withKeys(base, failure.keys), name, route })}`;
  } catch {
    return element("p", "aside", tr("This case is too large to open in the playground."));
  }
  link.className = "button primary";
  link.textContent = tr("Open this case in the playground");
  return link;
}

/**
 * @param {import("./types.js").Problem} problem
 * @param {import("./types.js").Grade} grade
 * @param {(input: string) => void} useInput
 */
export async function showGrade(problem, grade, useInput) {
  const { verdict, mistake, failure } = grade;
  const strict = tr("This assignment refuses old-style code, which this page lets through.");
  byId("cautions").replaceChildren(...cautionsOf(grade, grade.tooOld ? [strict] : []));
  const actions = [];
  if (failure) {
    const copy = element("button", "", tr("Use it as my input"));
    copy.addEventListener("click", () => useInput(failure.input));
    actions.push(await playgroundLink(problem, failure), copy);
  }
  byId("failure-actions").replaceChildren(...actions);
  showPage("feedback", grade.feedback);
  Object.assign(byId("result").dataset, { verdict, mistake });
  byId("result").hidden = false;
}

/** @param {import("./types.js").Trial} trial */
export function showTrial(trial) {
  const { verdict, reason, output, errors, expected, refusal } = trial;
  const listing = (/** @type {string} */ heading, /** @type {string} */ text) =>
    element("div", "", element("h3", "", heading), element("pre", "", text));
  const parts = [];
  if (verdict === "compile-error") {
    parts.push(element("p", "bad", tr("The program does not compile.")));
    parts.push(element("pre", "", errors));
  } else {
    if (verdict !== "accepted") parts.push(element("p", "bad", reason));
    else if (!refusal) parts.push(element("p", "good", tr("The output is right.")));
    const unchecked = tr("The problem does not allow this input, so the output is not checked.");
    if (refusal) parts.push(element("p", "caution", unchecked), element("p", "error", refusal));
    const listings = [listing(tr("Your output"), output)];
    if (expected !== undefined) listings.push(listing(tr("Expected"), expected));
    if (errors) listings.push(listing(tr("The end of your standard error"), errors));
    parts.push(element("div", "listings", ...listings));
  }
  byId("trial").replaceChildren(...cautionsOf(trial), ...parts);
}

/** @param {import("./marks.js").Mark[]} marks @param {(line: number) => void} goTo */
export function showMarks(marks, goTo) {
  const items = marks.map(({ line, severity, message }) => {
    const button = element("button", "", element("b", "", String(line)), message);
    button.addEventListener("click", () => goTo(line));
    return element("li", `${severity}-mark`, button);
  });
  byId("marks").replaceChildren(...items);
}
