// The practice page: pick a problem, give it a program, and read what `bfslab grade` would say.
import { byId, byIdAs } from "../../views/replay/page/dom.js";
import { pageLanguage, tr, trN, translatePage } from "../../views/replay/page/messages.js";
import { localText } from "../page/keys.js";
import { addPreferences } from "../page/preferences.js";
import { recall, remember } from "../page/storage.js";
import { complain, perform, say, sayDownloading, stop } from "./activity.js";
import { Draft } from "./draft.js";
import { Grader } from "./grader.js";
import { marksOf } from "./marks.js";
import { fetchParts } from "./parts.js";
import { showGrade, showMarks, showProblem, showTrial } from "./results.js";

/** @typedef {import("./types.js").Problem} Problem */

const LONG_RUN_MILLISECONDS = 5000;

/** @type {Problem[]} */
const problems = JSON.parse(byId("problems").textContent);
const picker = byIdAs("scenario", HTMLSelectElement);
const grader = new Grader();
let problem = problems[0];
/** @type {Problem | undefined} */
let described;
/** @type {Draft} */
let draft;

/**
 * @param {Omit<import("./types.js").Request, "problem" | "language">} request
 * @param {AbortSignal} signal
 */
async function ask(request, signal) {
  const { program } = request;
  /** @type {import("./parts.js").Group[]} */
  const tools = !program ? [] : program.language === "python" ? ["python"] : ["clang"];
  const parts = await fetchParts(["grader", ...tools], sayDownloading, signal);
  say(program ? tr("Starting…") : tr("Making the tests…"));
  let runs = 0;
  let timer = 0;
  const onStep = (/** @type {import("./types.js").Step} */ { job, milliseconds }) => {
    clearTimeout(timer);
    if (job === "compile") return say(tr("Compiling…"));
    say(trN("Testing: {n} run so far", "Testing: {n} runs so far", ++runs));
    const waiting = tr("This run is slow, and may be an endless loop. It is allowed {seconds} s.",
      { seconds: Math.round(milliseconds / 1000) });
    timer = setTimeout(() => say(waiting), LONG_RUN_MILLISECONDS);
  };
  return grader
    .ask({ ...request, problem, language: pageLanguage }, parts, onStep, signal)
    .finally(() => clearTimeout(timer));
}

/** @param {AbortSignal} signal */
async function describe(signal) {
  if (described === problem) return;
  const description = await ask({ job: "describe" }, signal);
  described = problem;
  showProblem(description);
  draft.input.value ||= description.sample;
}

/** @param {import("./marks.js").Mark[]} marks */
function mark(marks) {
  draft.editor.mark(marks);
  showMarks(marks, (line) => draft.editor.goTo(line));
}

/** @param {"grade" | "try"} job */
function test(job) {
  if (document.body.dataset.status === "testing" || draft.language === "java") return;
  perform("testing", async (signal) => {
    const [program, text] = [draft.program(), draft.editor.text];
    if (job === "grade") byId("result").hidden = true;
    else byId("trial").replaceChildren();
    mark([]);
    await describe(signal);
    const reply = await ask({ job, program, input: draft.input.value }, signal);
    const current = text === draft.editor.text;
    if (current) mark(marksOf(reply));
    if (reply.verdict === "compile-error" && draft.mayBeC) reply.doubts.push("language");
    if (job === "try") return showTrial(reply);
    await showGrade(problem, reply, useInput);
    byId("outdated").hidden = current;
    byId("result").scrollIntoView({ block: "nearest", behavior: "smooth" });
  });
}

/** @param {string} input */
function useInput(input) {
  draft.input.value = input;
  draft.save();
  draft.input.focus();
}

function showDraft() {
  const isJava = draft.language === "java";
  byId("java").hidden = !isJava;
  byId("java-command").textContent = `bfslab grade ${problem.name} Main.java`;
  for (const id of ["test", "try"]) byIdAs(id, HTMLButtonElement).disabled = isJava;
  byId("outdated").hidden = false;
  byId("garbled").hidden = !draft.editor.text.includes("\uFFFD");
}

function followAddress() {
  const wanted = location.hash.slice(1).toLowerCase();
  const named = problems.find(({ name }) => encodeURIComponent(name).toLowerCase() === wanted);
  problem = named ?? problems.find(({ name }) => name === recall("problem")) ?? problems[0];
  remember("problem", problem.name);
  history.replaceState(null, "", `#${encodeURIComponent(problem.name)}`);
  picker.value = problem.name;
  byIdAs("to-playground", HTMLAnchorElement).hash = location.hash;
  stop();
  described = undefined;
  showProblem({ statement: "", sample: "", limits: [] });
  byId("result").hidden = true;
  byId("trial").replaceChildren();
  draft.restore(problem.name);
  mark([]);
  perform("preparing", describe);
  if (!named && wanted)
    complain(tr("This site has no problem {name}, so another is open.", { name: wanted }));
}

async function loadEditor() {
  const part = (await fetchParts(["editor"], sayDownloading)).get("editor.js") ?? "";
  const address = URL.createObjectURL(new Blob([part], { type: "text/javascript" }));
  return /** @type {typeof import("./editor.js")} */ (await import(address)).Editor;
}

function listen() {
  const file = byIdAs("file", HTMLInputElement);
  addEventListener("hashchange", followAddress);
  addEventListener("keydown", ({ key, ctrlKey, metaKey, target }) => {
    if (key === "Enter" && (ctrlKey || metaKey)) test(target === draft.input ? "try" : "grade");
  });
  picker.addEventListener("change", () => (location.hash = encodeURIComponent(picker.value)));
  byId("test").addEventListener("click", () => test("grade"));
  byId("try").addEventListener("click", () => test("try"));
  byId("stop").addEventListener("click", stop);
  byId("open").addEventListener("click", () => file.click());
  file.addEventListener("change", async () => {
    complain("");
    if (file.files?.[0]) await draft.open(file.files[0]).then(() => mark([]), complain);
    file.value = "";
  });
}

async function start() {
  translatePage();
  addPreferences(byId("preferences"));
  if (location.protocol === "file:") {
    document.body.dataset.status = "from-file";
    return;
  }
  for (const { name, keys } of problems)
    picker.add(new Option(localText(keys.title) || name, name));
  draft = new Draft(await loadEditor(), showDraft);
  listen();
  followAddress();
}

start().catch((error) => {
  document.body.dataset.status = "ready";
  complain(error);
});
