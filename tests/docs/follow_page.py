"""follow_page.py PAGE BUILD: does what a page of the docs says, and checks its links.

A block after `<!-- save as NAME -->` is saved under that name. In a `console` block, each `$` line
is run, all in one shell and one scratch folder, and must print the lines below it. There `...`
stands for any lines, and times may differ. A block after `<!-- quote FILE -->` must be whole lines of
that file of the project.
"""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

BLOCK = re.compile(r"^(?:<!-- save as (.+?) -->\n+)?```(\w*)\n(.*?)^```$", re.M | re.S)
QUOTE = re.compile(r"^<!-- quote (.+?) -->\n+```\w*\n(.*?)^```$", re.M | re.S)
ROOT = Path(__file__).resolve().parents[2]
TIMING = re.compile(r"[\d.,]+ ?(?:ns|µs|ms|s)\b|median of \d+|one run")
MARKER = "--- the next command ---"


def steps(text):
    """Each is a line of shell, and what it must print."""
    for name, language, body in BLOCK.findall(text):
        if name:
            yield f"mkdir -p \"$(dirname '{name}')\"; cat >'{name}' <<'END OF FILE'\n{body}END OF FILE", ""
        elif language == "console":
            for part in re.split(r"^\$ ", body, flags=re.M)[1:]:
                command, expected = re.match(r"((?:.*\\\n)*.*)\n((?s:.*))", part).groups()
                yield command, expected


def normalised(text):
    lines = (" ".join(TIMING.sub("TIME", line).split()) for line in text.splitlines())
    # Whether a search lasts long enough to show its progress depends on the machine.
    return [line for line in lines if line and not line.startswith("bfslab: still searching")]


def matches(expected, printed):
    pattern = "".join("(?:.*\n)*?" if line == "..." else re.escape(line) + "\n" for line in normalised(expected))
    return re.fullmatch(pattern, "".join(line + "\n" for line in normalised(printed))) is not None


def wrong_outputs(page, build):
    todo = list(steps(page.read_text(encoding="utf-8")))
    script = "".join(f"{command}\nprintf '\\n%s\\n' '{MARKER}'\n" for command, _ in todo)
    environment = dict(os.environ, PATH=f"{build}:{os.environ['PATH']}", COLUMNS="100")
    environment.update(LANGUAGE="en", LC_ALL="C.UTF-8")
    environment["XDG_CACHE_HOME"] = f"{build}/test-cache"
    with tempfile.TemporaryDirectory() as folder:
        run = subprocess.run(["bash", "-c", script], cwd=folder, env=environment, encoding="utf-8",
                             stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    outputs = run.stdout.split(MARKER + "\n") + [""] * len(todo)
    for (command, expected), printed in zip(todo, outputs):
        if not matches(expected, printed):
            yield f"$ {command}\nThe page says:\n{expected}\nIt printed:\n{printed}"


def prose(page):
    return BLOCK.sub("", page.read_text(encoding="utf-8"))


def anchors(page):
    titles = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-") for title in titles}


def broken_links(page):
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", re.sub(r"`[^`]*`", "", prose(page))):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            yield f"broken link: {link}"


def misquotes(page):
    for name, body in QUOTE.findall(page.read_text(encoding="utf-8")):
        if "\n" + body not in (ROOT / name).read_text(encoding="utf-8"):
            yield f"{name} does not have this:\n{body}"


if __name__ == "__main__":
    page, build = Path(sys.argv[1]), Path(sys.argv[2]).resolve()
    faults = [*broken_links(page), *misquotes(page), *wrong_outputs(page, build)]
    sys.exit("\n".join(faults) if faults else 0)
