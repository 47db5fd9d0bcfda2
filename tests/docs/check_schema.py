"""check_schema.py BFSLAB: the JSON Schema takes the bundled scenarios, and knows the lab's keys."""

import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import jsonschema
import yaml

ROOT = Path(__file__).resolve().parents[2]
SCHEMA = json.loads((ROOT / "docs/scenario.schema.json").read_text(encoding="utf-8"))
VALIDATOR = jsonschema.Draft7Validator(SCHEMA)
BFSLAB = sys.argv.pop(1)


def keys_that_the_lab_offers(text):
    """An unknown key that is like no other makes the lab list them all."""
    with tempfile.NamedTemporaryFile("w", suffix=".yaml") as file:
        file.write(text)
        file.flush()
        message = subprocess.run([BFSLAB, "run", file.name, "--lang=en"], capture_output=True, text=True).stderr
    return set(message.splitlines()[0].split("choose from ")[1].split(", "))


class Schema(unittest.TestCase):
    def test_is_a_valid_schema(self):
        jsonschema.Draft7Validator.check_schema(SCHEMA)

    def test_takes_every_bundled_scenario(self):
        paths = sorted((ROOT / "scenarios").glob("*.yaml"))
        self.assertTrue(paths)
        for path in paths:
            with self.subTest(path.name):
                VALIDATOR.validate(yaml.safe_load(path.read_text(encoding="utf-8")))

    def test_rejects_mistakes(self):
        for text in ("gaol: [1, 1]", "origin: 2", "cases: [{expect: {step: 1}}]", "judge: {input: {}}"):
            with self.subTest(text):
                self.assertFalse(VALIDATOR.is_valid(yaml.safe_load("rule: grid4\n" + text)))

    def test_has_the_keys_that_the_lab_has(self):
        top, parts = SCHEMA["properties"], SCHEMA["definitions"]
        judge = top["judge"]["properties"]
        reads = "input: {read: [grid: {shape: [2, 2]}]}"
        for text, described in {
            "zzzz: 1": SCHEMA,
            "cases: [zzzz: 1]": top["cases"]["items"],
            "expect: {zzzz: 1}": parts["expect"],
            "generate: {zzzz: 1}": parts["generate"],
            "assignment: {zzzz: 1}": top["assignment"],
            "assignment: {points: {zzzz: 1}}": top["assignment"]["properties"]["points"],
            "judge: {zzzz: 1}": top["judge"],
            "judge: {input: {zzzz: 1}}": judge["input"],
            "judge: {" + reads + ", output: {zzzz: 1}}": judge["output"],
        }.items():
            with self.subTest(text):
                self.assertEqual(keys_that_the_lab_offers("rule: grid4\n" + text), set(described["properties"]))

    def test_offers_every_bundled_rule(self):
        rules = {path.stem for path in (ROOT / "plugins").glob("*.cpp")}
        self.assertEqual(set(SCHEMA["properties"]["rule"]["anyOf"][0]["enum"]), rules)


if __name__ == "__main__":
    unittest.main()
