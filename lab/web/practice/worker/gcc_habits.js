// Judges use GCC on a 64-bit Linux. These changes let what is written for it pass through Clang for
// WebAssembly. None adds or removes a line. The text holds one character for each byte.

const LITERAL_OR_COMMENT = /\/\/.*|\/\*[^]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/;

/** The names that `std` gained with each standard, and that students give to their globals. */
const GAINED = {
  "gnu++14": "size data empty visit byte apply sample gcd lcm any clamp reduce variant optional",
  "gnu++98": "next prev begin end move forward array hash rank ref function tie bind ratio tuple",
};
/** Clang's library declares these even where their header is not included. */
const CONTAINERS = "map set list queue stack deque vector array bitset";
/** Linux's <stdlib.h> declares these. None is spelt with `int`, which programs often redefine. */
const TYPES = new Map([
  ["uint", "unsigned"], ["u_int", "unsigned"], ["int32_t", "signed"],
  ["ushort", "unsigned short"], ["u_char", "unsigned char"],
  ["ulong", "unsigned long long"], ["u_int64_t", "unsigned long long"], ["int64_t", "long long"],
]);

/**
 * A `long` has 32 bits here, so one that stands alone becomes `long long`. So has a size, and
 * `i = v.size() - 1` must still give -1 to a wide `i`.
 * @param {string} source
 */
export function withWideLongs(source) {
  const lone = /(?<!\blong\s+(?:unsigned\s+|int\s+)?)\blong\b(?!\s+(?:\w+\s+)?(?:long|double)\b)/g;
  const parts = source.split(new RegExp(`(${LITERAL_OR_COMMENT.source})`));
  const widened = parts.map((part, i) =>
    i % 2 === 1
      ? part.replace(/(%[-+0-9]*l)([diux])/g, "$1l$2")
      : part
          .replace(lone, "long long")
          .replace(/\b(\d+|0x[\da-f]+)(u?)l\b/gi, "$1$2LL")
          .replace(/\b(U?)LONG_(MAX|MIN)\b/g, "$1LLONG_$2")
          .replace(/\b(stol|atol|strtol|__builtin_(popcount|c[lt]z)l)\b/g, "$1l")
          .replace(/([^=!<>]=\s*[\w[\].]+\.(size|length)\(\) *-)(?= *\w+ *;)/g, "$1 0ULL -"),
  );
  return widened.join("");
}

/**
 * Whether GCC's library, under this standard, would leave the name to the student.
 * @param {string} name
 * @param {string} source
 * @param {string} standard
 */
function isFree(name, source, standard) {
  const lists = (/** @type {string} */ names) => names.split(" ").includes(name);
  const includes = (/** @type {string} */ header) => source.includes(`<${header}>`);
  if (lists(CONTAINERS) && !includes(name) && !includes("bits/stdc++.h")) return true;
  if (standard === "gnu++98") return lists(GAINED["gnu++98"]) || lists(GAINED["gnu++14"]);
  return standard === "gnu++14" && lists(GAINED["gnu++14"]);
}

/**
 * What to put in place of the rest of a line, from where Clang found fault with it.
 * @param {string} message
 * @param {string} rest
 * @param {(name: string) => boolean} free
 */
function mendedRest(message, rest, free) {
  const clash = /reference to '(\w+)' is ambiguous/.exec(message)?.[1];
  if (clash && rest.startsWith(clash) && free(clash)) return ` ::${rest}`;
  if (message.includes("a type specifier is required") && rest.startsWith("main"))
    return `int ${rest}`;
  const type = /(?:unknown type name|undeclared identifier) '(\w+)'/.exec(message)?.[1] ?? "";
  if (TYPES.has(type) && rest.startsWith(type)) return TYPES.get(type) + rest.slice(type.length);
  const cast = castForFormat(message);
  return cast ? withArgumentCast(rest, cast) : rest;
}

/**
 * A judge passes each integer in a register, so printf forgives one of the wrong width. But a
 * number in place of an address is a crash, where this library takes 0 to mean "store nothing".
 * @param {string} message
 */
function castForFormat(message) {
  const [, wanted, given] = /format specifies type (.*) but the argument has type (.*)/
    .exec(message) ?? [];
  if (!wanted || /\*|double|float/.test(given) || /double|float/.test(wanted)) return "";
  if (wanted.includes("*")) return "(char *)-16 + 0 * ";
  if (wanted.includes("long long") === given.includes("long long")) return "";
  return wanted.includes("long long") ? "(long long)(unsigned)" : "(signed)";
}

/** @param {string} rest It begins with the argument. @param {string} cast */
function withArgumentCast(rest, cast) {
  let depth = 0;
  for (let at = 0; at < rest.length; at++) {
    if (depth === 0 && ",)".includes(rest[at]))
      return `${cast}(${rest.slice(0, at)})${rest.slice(at)}`;
    depth += Number("([{".includes(rest[at])) - Number(")]}".includes(rest[at]));
  }
  return rest;
}

/**
 * The source, changed where Clang differs from GCC. If nothing helps, the same source.
 * @param {string} source
 * @param {string} name
 * @param {string} messages Clang's.
 * @param {string} standard
 */
export function mended(source, name, messages, standard) {
  const lines = source.split("\n");
  const free = (/** @type {string} */ word) => isFree(word, source, standard);
  /** @type {Map<string, {line: number, column: number, message: string}>} */
  const faults = new Map();
  let message = "";
  for (const said of messages.split("\n")) {
    const [, file, line, column, kind, text] = /^(.*?):(\d+):(\d+): (\w+): (.*)/.exec(said) ?? [];
    if (kind === "error" || kind === "warning") message = text;
    if (file !== name) continue;
    const inMacro = text.startsWith("expanded from macro") && !castForFormat(message);
    if (kind !== "error" && !inMacro && !castForFormat(text)) continue;
    const place = { line: Number(line) - 1, column: Number(column) - 1 };
    // A later message about the same place only follows from the first.
    if (!faults.has(`${line}:${column}`)) faults.set(`${line}:${column}`, { ...place, message });
  }
  // From the right, so that a change moves no column that is still to come.
  for (const fault of [...faults.values()].sort((a, b) => b.column - a.column)) {
    const text = lines[fault.line] ?? "";
    const rest = mendedRest(fault.message, text.slice(fault.column), free);
    lines[fault.line] = text.slice(0, fault.column) + rest;
    if (fault.message.includes("variable-sized object may not be initialized"))
      lines[fault.line] = withArraysCleared(lines[fault.line]);
  }
  let result = lines.join("\n");
  // GCC's library compares through an operator that is not const.
  if (/method is not marked const|would lose const qualifier/.test(messages))
    result = withConstComparisons(result);
  // C that calls a void function before it is declared.
  for (const [, called] of messages.matchAll(/error: conflicting types for '(\w+)'/g)) {
    if (messages.includes("previous implicit declaration"))
      result = result.replace(new RegExp(`\\bvoid(\\s+${called}\\s*\\()`), "int$1");
  }
  return result;
}

/**
 * `int a[n] = {0};` becomes a declaration and a memset.
 * @param {string} line
 */
function withArraysCleared(line) {
  const cleared = /(\w+)((?:\s*\[[^\]]+\])+)\s*=?\s*\{[{\s]*(0|false|-?\w+)?[\s}]*\}([^;]*);/;
  return line.replace(cleared, (_, array, sizes, first, others) => {
    const cell = array + sizes.replace(/\[[^\]]+\]/g, "[0]");
    const set = first ? ` ${cell} = ${first};` : "";
    return `${array}${sizes}${others}; __builtin_memset(${array}, 0, sizeof ${array});${set}`;
  });
}

/** @param {string} source */
function withConstComparisons(source) {
  const comparison = /(\bbool\s+operator\s*(?:[<>]|==|\(\s*\))\s*)\(([^()]*)\)(\s*const\b)?/g;
  return source.replace(comparison, (_, head, /** @type {string} */ params, already) => {
    const isMember = !params.includes(",") || head.includes("(");
    const constant = params.replace(/(^|,)(?![^,]*\bconst\b)([^,]*&)/g, "$1const $2");
    return `${head}(${constant})${already ?? (isMember ? " const" : "")}`;
  });
}
