// A stand-in for GCC's <bits/stdc++.h>. The whole library would take many seconds to compile, so it
// leaves out the larger headers that the source shows no sign of using.

const ALWAYS = `cassert cctype cfloat cinttypes climits cmath cstdarg cstddef cstdint cstdio cstdlib
  cstring ctime algorithm array deque functional iostream iterator limits map numeric queue set
  stack string tuple utility vector`;

const ON_SIGHT = {
  any: /\bany\b/,
  bit: /popcount|count[lr]_|bit_|has_single_bit/,
  bitset: /bitset/,
  charconv: /_chars/,
  chrono: /chrono|_clock/,
  complex: /complex/,
  format: /format/,
  forward_list: /forward_list/,
  fstream: /fstream/,
  iomanip: /\bset(w|fill|precision|base|iosflags)\b|quoted/,
  list: /\blist\b/,
  memory: /_ptr\b|make_(unique|shared)/,
  numbers: /numbers/,
  optional: /optional|nullopt/,
  random: /mt19937|random_(device|engine)|_distribution|minstd/,
  ranges: /ranges|views/,
  regex: /regex/,
  span: /span/,
  sstream: /stringstream|stringbuf/,
  stdexcept: /_error|exception|out_of_range|invalid_argument/,
  typeinfo: /typeid/,
  unordered_map: /unordered_(multi)?map/,
  unordered_set: /unordered_(multi)?set/,
  valarray: /valarray/,
  variant: /variant/,
};

/** GCC's <algorithm> has these too. */
export const GCC_EXTRAS = `
#ifdef __cplusplus
namespace std {
template <class T> T lab_gcd(T a, T b) { return b == 0 ? a : lab_gcd<T>(b, a % b); }
template <class T> int lab_lg(T n) { return 63 - __builtin_clzll(n); }
}
#endif
`;

/** @param {string} source */
export function allHeaders(source) {
  const seen = Object.entries(ON_SIGHT).flatMap(([name, sign]) => (sign.test(source) ? name : []));
  return [...ALWAYS.split(/\s+/), ...seen].map((name) => `#include <${name}>\n`).join("");
}
