// See `compare`, which runs this.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { choose, grade, startSite } from "./practice.js";

const [bfslab, folder, ...chosen] = process.argv.slice(2);

/** The rows of key.tsv. Its fourth column has the names that are true of a program, or "-". */
function readKey() {
  const lines = readFileSync(join(folder, "key.tsv"), "utf8").split(/\r?\n/);
  const rows = lines.map((line) => line.split("\t").map((cell) => cell.trim()));
  return rows
    .slice(rows.findIndex((row) => /^scenario$/i.test(row[0])) + 1)
    .filter(([, file]) => /\.(c|cpp|cc|cxx|c\+\+|py)$/i.test(file))
    .map(([problem, file, , names = ""]) => ({ problem, file, names: names.split(/[ ,]+/) }))
    .filter(({ problem, file }) => !chosen.length || chosen.includes(`${problem}/${file}`));
}

function verdictOfCommand(problem, path) {
  const options = { encoding: "utf8", maxBuffer: Infinity };
  const run = spawnSync(bfslab, ["grade", problem, path, "--json", "--lang", "en"], options);
  if (run.status !== 0 && run.status !== 1) throw new Error(`bfslab grade: ${run.stderr}`);
  return JSON.parse(run.stdout).verdict;
}

function faultOf(page, command, names) {
  if (page.trouble) return `NO VERDICT: ${page.trouble}`;
  if ((page.verdict === "accepted") !== (command === "accepted")) return "DISAGREE";
  return page.mistake && !names.includes(page.mistake) ? "NOT IN THE KEY" : "";
}

const programs = readKey();
if (programs.length === 0 || programs.length < chosen.length) {
  console.error(`${join(folder, "key.tsv")}: it lacks the programs to compare`);
  process.exit(2);
}

const site = await startSite();
let [faults, rejected, named] = [0, 0, 0];
const print = (...cells) =>
  console.log(cells.map((cell, i) => cell.padEnd([44, 14, 14, 25, 7][i] ?? 0)).join(" ").trimEnd());
try {
  const page = await site.open(programs[0].problem);
  print("program", "command", "page", "mistake", "seconds");
  for (const { problem, file, names } of programs) {
    const path = join(folder, problem, file);
    const command = verdictOfCommand(problem, path);
    await choose(page, problem);
    const started = performance.now();
    const result = await grade(page, file, readFileSync(path));
    const seconds = ((performance.now() - started) / 1000).toFixed(1);
    const fault = faultOf(result, command, names);
    const { verdict = "", mistake = "" } = result;
    print(`${problem}/${file}`, command, verdict, mistake, seconds, fault);
    faults += fault ? 1 : 0;
    rejected += result.verdict === "accepted" ? 0 : 1;
    named += result.mistake ? 1 : 0;
  }
} finally {
  await site.close();
}
console.log(`The page rejected ${rejected} of ${programs.length}, and named ${named} mistakes.`);
console.log(`${programs.length - faults} passed, ${faults} failed`);
process.exitCode = faults === 0 ? 0 : 1;
