// Rewrites Clang's assembly so that the worker stays in charge of the program:
//
// - Loops and recursive calls count down, and call the worker at zero, which may end the run.
// - A browser's stack holds only some thousands of calls, where a judge's holds millions. So
//   recursive functions keep count of the stack that they use, and ask the worker for another.
// - Large memsets are reported, since memory that is cleared is in use though it looks untouched.
// - In a checked build, the program notes each line of the student's that it comes to.

const STEPS_BETWEEN_CHECKS = 4096;
/** Of the megabyte that a browser gives to each new stack. */
export const STACK_PART_BYTES = 700_000;
/** The worker's own stack must keep room for the calls that make the others. */
const FIRST_PART_BYTES = 100_000;
const LARGE_FILL_BYTES = 4096;

/** What the program's C library lacks, and the worker supplies. */
const SUPPLIED = /^(system|__cxa_(\w+_exception|(re)?throw)|__ubsan_handle_\w+)$/;

/** @typedef {{name: string, params: string[], result: string, body: string[]}} Routine */

const COUNT_DOWN = `global.get lab_steps; i32.const 1; i32.sub; global.set lab_steps
  global.get lab_steps; i32.const 0; i32.lt_s; if; call lab_check; end_if`;

/** @param {string} name @param {string} type @param {string} field */
function imported(name, type, field) {
  return `.functype ${name} ${type}; .import_module ${name}, lab; .import_name ${name}, ${field}`;
}

/** @param {string} name @param {string} type @param {string} body */
function exported(name, type, body) {
  return `.section .text.${name},"",@; .globl ${name}; .export_name ${name}, ${name}
    ${name}:; .functype ${name} ${type}; ${body}; end_function`;
}

const GLOBALS = ["lab_steps", "lab_stack_used", "lab_line"];
const DECLARATIONS = [
  ".globaltype __stack_pointer, i32",
  ...GLOBALS.map((name) => `.globaltype ${name}, i32`),
  ".functype lab_check () -> (); .functype lab_fill (i32, i32, i32) -> ()",
  imported("lab_checked", "() -> ()", "check"),
  imported("lab_filled", "(i32, i32) -> ()", "filled"),
  ...["", "i32", "i64", "f32", "f64"].map((type) =>
    imported(`lab_give_${type}`, `(${type}) -> ()`, `give_${type}`),
  ),
];
const DEFINITIONS = [
  exported("lab_check", "() -> ()",
    `i32.const ${STEPS_BETWEEN_CHECKS}; global.set lab_steps; call lab_checked`),
  exported("lab_fill", "(i32, i32, i32) -> ()",
    `local.get 2; i32.const ${LARGE_FILL_BYTES}; i32.ge_u
     if; local.get 0; local.get 2; call lab_filled; end_if
     local.get 0; local.get 1; local.get 2; memory.fill 0`),
  exported("lab_last_line", "() -> (i32)", "global.get lab_line"),
  exported("lab_stack_pointer", "() -> (i32)", "global.get __stack_pointer"),
  ...GLOBALS.map((name) => `.section .data.${name},"",@; ${name}:`),
];

/** @param {string[]} lines */
function routinesIn(lines) {
  /** @type {Map<number, Routine>} By the line at which the body begins. */
  const routines = new Map();
  let label = "";
  lines.forEach((line, at) => {
    label = /^([^\s.#]\S*):/.exec(line)?.[1] ?? label;
    const [, name, params, result] = /^\t\.functype\t(\S+) \((.*)\) -> \((.*)\)/.exec(line) ?? [];
    if (name !== label) return;
    const start = at + (lines[at + 1].startsWith("\t.local ") ? 2 : 1);
    const body = lines.slice(start, lines.indexOf("\tend_function", start));
    routines.set(start, { name, params: params.match(/\w+/g) ?? [], result, body });
  });
  return routines;
}

/**
 * Those that can lead to themselves. A call through a pointer might lead anywhere.
 * @param {Routine[]} routines
 */
function recursiveAmong(routines) {
  const callees = new Map(
    routines.map(({ name, body }) => [
      name,
      new Set(body.flatMap((line) => /^\tcall(?:\t(\S+)|_indirect)/.exec(line)?.slice(1) ?? [])),
    ]),
  );
  return routines.filter(({ name }) => {
    const reached = new Set(callees.get(name));
    for (const one of reached) callees.get(one)?.forEach((next) => reached.add(next));
    return reached.has(name) || reached.has(/** @type {never} */ (undefined));
  });
}

/**
 * @param {Routine} routine
 * @param {number} index Among the recursive ones.
 * @param {number} locals
 */
function stackKeeping({ name, params, result }, index, locals) {
  const frame = 64 + 8 * (params.length + locals);
  const change = (/** @type {number} */ by) =>
    `global.get lab_stack_used; i32.const ${by}; i32.add; global.set lab_stack_used`;
  const pass = params.map((_, i) => `local.get ${i};`).join(" ");
  return {
    declaration: imported(`lab_deeper_${index}`, `(${params}) -> (${result})`, `deeper_${index}`),
    enter: `global.get lab_stack_used; i32.const ${FIRST_PART_BYTES}; i32.gt_s
      if; ${pass} call lab_deeper_${index}; return; end_if
      ${change(frame)}; ${COUNT_DOWN}`,
    leave: change(-frame),
    definition: exported(`lab_resume_${index}`, `(${params}) -> ()`,
      `${change(-STACK_PART_BYTES)}; ${pass} call ${name}; call lab_give_${result}
       ${change(STACK_PART_BYTES)}`),
  };
}

/**
 * @param {string} assembly
 * @param {string} source The name of the student's file.
 */
export function instrument(assembly, source) {
  const lines = assembly.split("\n");
  const routines = routinesIn(lines);
  const recursive = recursiveAmong([...routines.values()]);
  const [head, tail] = [[...DECLARATIONS], [...DEFINITIONS]];
  const ours = (/** @type {string} */ code) => code.replaceAll(";", "\n");
  let [leave, ownFile, inBody] = ["", "", false];
  const rewritten = lines.map((line, at) => {
    const [word, first, second] = line.trim().split(/\s+/);
    const routine = routines.get(at);
    let before = "";
    if (routine && recursive.includes(routine)) {
      const locals = lines[at - 1].split(",").length;
      const keeping = stackKeeping(routine, recursive.indexOf(routine), locals);
      head.push(keeping.declaration);
      tail.push(keeping.definition);
      [before, leave] = [`${keeping.enter};`, `${keeping.leave};`];
    }
    if (word === "return" || word === "end_function") before += leave;
    if (routine) inBody = true;
    if (word === "end_function") [leave, inBody] = ["", false];
    if (word === ".file" && line.includes(`"${source}"`)) ownFile = first;

    let instead = line;
    if (word === "loop") instead += ours(`;${COUNT_DOWN}`);
    if (word === "memory.fill") instead = "call lab_fill";
    if (word === ".functype" && SUPPLIED.test(first) && !assembly.includes(`\n${first}:`))
      instead += ours(`;.import_module ${first}, lab; .import_name ${first}, ${first}`);
    if (word === ".loc" && inBody && first === ownFile && second !== "0")
      instead += ours(`;i32.const ${second}; global.set lab_line`);
    return ours(before) + instead;
  });
  return [ours(head.join(";")), ...rewritten, ours(tail.join(";")), ""].join("\n");
}
