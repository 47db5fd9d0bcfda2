// The practice page, as a student meets it. The tests share one page, in their order.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { choose, grade, openFile, ready, startSite } from "./practice.js";

const site = await startSite();
after(() => site.close());
const page = await site.open("poj3984");
const asked = (part) => site.requests.some((path) => path.includes(part));
const marks = () => page.locator("#marks li").allInnerTexts();
const markedLines = () => page.locator(".cm-lintRange-error").allInnerTexts();

/** Runs it once, on the page's own input. */
async function attempt(name, source) {
  await openFile(page, name, source);
  await page.click("#try");
  await ready(page);
  assert.equal(await page.textContent("#trouble"), "");
  return page.innerText("#trial");
}

const outputOf = async (name, source) => {
  const shown = await attempt(name, source);
  assert.match(shown, /^(The output is wrong|The problem does not allow)/);
  return (await page.locator("#trial pre").first().textContent()).trim();
};

const WITH_A_STACK = `wall = [input().split() for _ in range(5)]
routes, seen = [[(0, 0)]], {(0, 0)}
while routes:
    route = routes.pop()
    r, c = route[-1]
    if (r, c) == (4, 4):
        print(*route, sep="\\n")
    for y, x in (r - 1, c), (r, c - 1), (r + 1, c), (r, c + 1):
        if 0 <= y < 5 and 0 <= x < 5 and wall[y][x] == "0" and (y, x) not in seen:
            seen.add((y, x))
            routes.append(route + [(y, x)])
`;

test("the statement comes first, and no compiler is fetched for it", async () => {
  const statement = page.frameLocator("#statement").locator("body");
  assert.match(await statement.innerText(), /POJ 3984[^]*0 1 0 1 0[^]*\(2, 4\)/);
  assert.ok(!asked("llvm") && !asked("pyodide"));
});

test("a wrong program is explained, and its maze opens in the playground", async () => {
  const { verdict, mistake } = await grade(page, "stack.py", WITH_A_STACK);
  assert.deepEqual([verdict, mistake], ["wrong-answer", "not-breadth-first"]);
  assert.ok(asked("pyodide") && !asked("llvm"));
  const feedback = page.frameLocator("#feedback");
  assert.match(await feedback.locator("svg").textContent(), /shortest path[^]*your path/);
  const said = /takes (\d+) steps, but the shortest takes (\d+)/;
  const [, own, least] = said.exec(await feedback.locator("body").innerText());
  const [maze] = await Promise.all([page.waitForEvent("popup"), page.click("#to-maze")]);
  await ready(maze);
  assert.match(await maze.locator(".outcome").first().innerText(), new RegExp(`^${least} steps`));
  assert.match(await maze.innerText("#stage"), new RegExp(`Your route\\D+${own} steps`, "i"));
  await maze.close();
  const right = await grade(page, "queue.py", WITH_A_STACK.replace("pop()", "pop(0)"));
  assert.equal(right.verdict, "accepted");
});

test("an input of one's own is answered, checked, or refused with its line", async () => {
  const program = WITH_A_STACK.replace("pop()", "pop(0)");
  const sample = await page.inputValue("#own-input");
  assert.match(await attempt("a.py", program), /^The output is right/);
  await page.fill("#own-input", sample.replace("1", "7"));
  assert.match(await attempt("a.py", "print(input())"), /not checked[^]*input:1:[^]*0 7 0 0 0/);
  await page.fill("#own-input", sample);
});

const ENDLESS = [
  ["loops.c", "int main() { for (;;); }"],
  ["branches.c", "int n; void f(int d) { ++n; if (d) f(d - 1), f(d - 1), n /= 2; }\n" +
    "int main() { f(60); return n; }"],
  ["catches.py", "while True:\n  try:\n    while True: pass\n  except BaseException: pass"],
  ["one-long-step.py", "sum(range(10 ** 13))"],
];
for (const [name, source] of ENDLESS) {
  test(`${name} runs out of time`, async () => {
    assert.match(await attempt(name, source), /more than \d+ ms/);
  });
}

const GREEDY = [
  ["floods.c", '#include <stdio.h>\nint main() { for (;;) printf("%9999d", 1); }',
    /printed more than 16 MiB/],
  ["recurses.c", "volatile int n; void f() { ++n; f(); --n; } int main() { f(); }",
    /stack was full/],
  ["clears.c", "#include <string.h>\nchar a[200 << 20]; volatile int i;\n" +
    "int main() { a[i] = 1; memset(a + i, 0, sizeof a - i); return a[i]; }", /more than 64 MiB/],
  ["allocates.c", "#include <stdlib.h>\n" +
    "int main() { for (;;) { volatile char *p = malloc(999); *p = 1; } }", /more than 64 MiB/],
  ["floods.py", "while True: print('x' * 9999)", /printed more than 16 MiB/],
  ["recurses.py", "def f(): f()\nf()", /RecursionError/],
  ["allocates.py", "a = []\nwhile True: a.append([0] * 9999)", /more than \d+ MiB/],
];
for (const [name, source, reason] of GREEDY) {
  test(`${name} is stopped`, async () => {
    await choose(page, "marked"); // whose time limit is never met first
    assert.match(await attempt(name, source), reason);
  });
}

test("deep recursion, a wide long and a huge untouched array work as on a judge", async () => {
  const source = `#include <stdio.h>
    int huge[100000000]; volatile int one = 1;
    long sum(int n) { if (n == 0) return 0; long below = sum(n - 1); return below + n * one; }
    int main() { huge[one] = 1; printf("%ld", sum(200000) * huge[one]); }`;
  assert.equal(await outputOf("deep.c", source), String((200000 * 200001) / 2));
  const python = `import sys, threading
sys.setrecursionlimit(10 ** 6)
threading.stack_size(1 << 26)
def total(n): return n and n + total(n - 1)
threading.Thread(target=lambda: print(total(100000), len(open(0).read().split()))).start()`;
  assert.equal(await outputOf("deep.py", python), "5000050000 2");
});

test("a flood fill may recurse a million deep where the problem has the memory", async () => {
  const source = `#include <stdio.h>
    int seen[1000001], sum;
    void walk(int n) { if (n == 0 || seen[n]++) return; walk(n - 1); sum += seen[n]; walk(n); }
    int main() { walk(1000000); printf("%d", sum); }`;
  await choose(page, "cses1192");
  assert.equal(await outputOf("deep.c", source), "1000000");
  await choose(page, "marked");
});

test("each run of Python starts afresh", async () => {
  const source = `import builtins, os
print(hasattr(builtins, "left"), os.listdir("."))
builtins.left = open("left.txt", "w")`;
  for (let i = 0; i < 2; i++) assert.equal(await outputOf("a.py", source), "False ['main.py']");
});

test("old judge code and bits/stdc++.h compile", async () => {
  const old = `#include <iostream>
    #include <queue>
    #include <conio.h>
    using namespace std;
    int map[5][5], next[4], visit[5];
    struct node { int n; bool operator<(node &o) { return n < o.n; } } end, all[2] = {{2}, {1}};
    int clear() { memset(map, 0, sizeof map); }
    main() { int n = 3; int a[n] = {0}; __int64 big = 1LL << 40; clear(); sort(all, all + 2);
      if (next[1] == 1) return 1;
      printf("%I64d %d %d", big, next[0] + end.n + visit[a[2]], all[0].n); system("pause"); }`;
  assert.equal(await outputOf("old.cpp", old), `${2 ** 40} 0 1`);
  const modern = `#include <bits/stdc++.h>
    using namespace std;
    int main() { unordered_map<int, int> m{{12, 18}};
      for (auto [a, b] : m) cout << setw(2) << setfill('0') << __gcd(a, b); }`;
  assert.equal(await outputOf("modern.cpp", modern), "06");
});

test("what leans on a 64-bit Linux gives the same output as there", async () => {
  const source = `#include <cstdio>
    #include <cstdlib>
    #include <vector>
    #define int long long
    signed main() { char line[99]; gets(line); std::vector<int> none; uint one = 1; signed two = 2;
      int last = none.size() - 1, wide = (1L << 40) + 7;
      printf("%d %d %lld %lu %ld %d", last, wide, two, none.size(), wide, one); }`;
  assert.equal(await outputOf("wide.cpp", source), `-1 7 2 0 ${2 ** 40 + 7} 1`);
});

test("a write far outside the globals is a crash, and one just outside is not", async () => {
  const writing = (at) =>
    `int a[99]; volatile int at = ${at}; int main() { a[at] = 1; return !a[at]; }`;
  for (const at of [-9999, 9999]) assert.match(await attempt("a.c", writing(at)), /crashed/);
  assert.doesNotMatch(await attempt("a.c", writing(99)), /crashed/);
  const noAddress = '#include <stdio.h>\nint n; int main() { scanf("%d", n); }';
  assert.match(await attempt("a.c", noAddress), /crashed/);
});

test("cin and cout can be mixed with scanf and printf, and can put a character back", async () => {
  const sample = await page.inputValue("#own-input");
  await page.fill("#own-input", "12 34x 5.5 the rest\n");
  const source = `#include <cstdio>
    #include <iostream>
    using namespace std;
    struct Last { ~Last() { cout << "!"; } } last;
    int main() { int a, b; double c; string rest;
      cin >> a; scanf("%d", &b); cin.get(); cin.unget(); cout << char(cin.peek()); cin.ignore();
      cin >> c; getline(cin, rest); printf("%d", a + b); cout << " " << c << rest;
      cout << bool(cin >> a); }`;
  assert.equal(await outputOf("mixed.cpp", source), "x46 5.5 the rest0!");
  await page.fill("#own-input", sample);
});

test("a compiler's message and a crash's line are marked in the editor", async () => {
  const broken = await grade(page, "a.c", "int main() {\n  return steps;\n}");
  assert.equal(broken.verdict, "compile-error");
  assert.match((await marks())[0], /^2\s+use of undeclared identifier 'steps'/);
  assert.deepEqual(await markedLines(), ["return steps;"]);
  await attempt("a.c", "int seen[25];\nvolatile int at = -1;\nint main() {\n  seen[at] = 1;\n}");
  assert.match((await marks())[0], /index -1 in an array of 25/);
  assert.deepEqual(await markedLines(), ["seen[at] = 1;"]);
  await attempt("a.c", "int a[2][2];\nint main() {\n  int *volatile end = a[0] + 4;\n" +
    "  return 99 / a[0][0];\n}");
  assert.deepEqual(await markedLines(), ["return 99 / a[0][0];"]);
  await attempt("a.cpp", "#include <vector>\nint main() {\n  std::vector<int> v(2);\n" +
    "  v[5] = 1;\n}");
  assert.match((await marks())[0], /index/);
  assert.deepEqual(await markedLines(), ["v[5] = 1;"]);
  assert.match(await attempt("a.c", "int\u00a0main() {}"), /does not compile/);
  await attempt("a.py", "row = []\nprint(row[0])");
  assert.deepEqual(await markedLines(), ["print(row[0])"]);
  await attempt("a.py", "n = 1\nif n\n  print(n)");
  assert.deepEqual(await markedLines(), ["if n"]);
});

test("a verdict that may be the browser's fault says so", async () => {
  const source = "int main() { try { throw 1; } catch (int) {} }";
  assert.match(await attempt("a.cpp", source), /this verdict may be wrong/);
  const c = "#include <stdio.h>\nint new; int main() {}";
  assert.match(await attempt("a.cpp", c), /If it is C, choose C/);
  assert.doesNotMatch(await attempt("a.cpp", `#include <queue>\n${c}`), /choose C/);
});

test("so does a pass that takes much of the time allowed", async () => {
  await choose(page, "poj3984");
  const right = WITH_A_STACK.replace("pop()", "pop(0)");
  const wait = "import time\nend = time.time() + 1.3\nwhile time.time() < end: pass\n";
  assert.match(await attempt("a.py", wait + right), /passed, but slowly/);
  await choose(page, "marked");
});

test("a program reaches neither the network nor the page", async () => {
  const markup = `<img src="${site.address}/reached"><script>parent.reached = 1</script>`;
  const { verdict } = await grade(page, "a.py", `print('${markup}')`);
  assert.equal(verdict, "wrong-answer");
  assert.ok((await page.frameLocator("#feedback").locator("body").innerText()).includes(markup));
  assert.match(await attempt("a.py", "import js"), /ModuleNotFoundError/);
  // Nor could one that had the whole of its worker.
  const seen = await page.workers().at(-1).evaluate((address) => {
    const request = new XMLHttpRequest();
    request.open("GET", `${address}/reached`, false);
    try {
      request.send();
    } catch (error) {
      return [origin, error.name];
    }
  }, site.address);
  assert.deepEqual(seen, ["null", "NetworkError"]);
  assert.ok(!asked("reached"));
});

test("Stop ends a test, and a reload keeps the program", async () => {
  await openFile(page, "a.py", "while True: pass");
  await page.click("#test");
  await page.getByText("Testing: 1 run").waitFor();
  await page.click("#stop");
  await ready(page);
  assert.ok(await page.isHidden("#result"));
  await choose(page, "poj3984");
  await choose(page, "marked");
  await page.reload();
  await ready(page);
  assert.equal(await page.innerText(".cm-content"), "while True: pass");
  assert.equal(await page.inputValue("#program-language"), "python");
});

test("Java is sent to the command, and so is a page that is opened from a file", async () => {
  await openFile(page, "Main.java", "class Main {}");
  assert.match(await page.innerText("#java"), /bfslab grade marked Main.java/);
  assert.ok(await page.isDisabled("#test"));
  await page.goto(pathToFileURL(join(dirname(process.env.BFSLAB_SITE), "practice.html")).href);
  assert.match(await page.innerText("body"), /needs a web server[^]*python3 -m http.server/);
});

test("the site holds no secret of an assignment", () => {
  const folder = dirname(process.env.BFSLAB_SITE);
  const pages = readdirSync(folder).filter((name) => name.endsWith(".html"));
  assert.equal(pages.length, 2);
  for (const name of pages) {
    const text = readFileSync(join(folder, name), "utf8");
    assert.match(text, /Steps along a line/);
    assert.doesNotMatch(text, /918273645|secret-/);
  }
});
