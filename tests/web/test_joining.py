"""Modules and stylesheets that are joined as they are served. Every browser test runs what comes of it."""

import gzip
import re

import pytest

from tests.sandbox.boxes import node_page
from webapp.web import assets
from webapp.web.joining import joined_module, modules_of, without_comments
from webapp.web.serving.packing import PAGE_SCRIPTS, SHEETS, WORKER_SCRIPTS, content_of

MODULES = {
    "log.mjs": "export const log = [];\n",
    "own/entry.js": """import { log } from "../log.mjs";
import "./deep/first.js";
import {
  B,
  name as other,
} from "./deep/second.js";
import * as third from "./third.js";

const name = "entry";
const word = async () => (await third.later()).word;
export const facts = async () => [await word(), log, name, other, B, [...third.letters()], third.B, third.FOLDER];
""",
    "own/deep/first.js": 'import { log } from "../../log.mjs";\n\nlog.push("first");\n',
    "own/deep/second.js": """import { log } from "../../log.mjs";
import "./first.js";

log.push("second");
/** Its own,
 * though the entry has one too. */
export const name = "second";
export const [A, B] = ["a", "b"];
export const FOLDER = import.meta.url.split("/").at(-2);
export const later = () => import("./later.mjs");
""",
    "own/deep/later.mjs": 'export const word = "later";\n',
    "own/third.js": """export { B, FOLDER, later } from "./deep/second.js";

export function* letters() {
  yield "c";
}
""",
}
TOKENS = f"""async (sources) => {{
  const {{ parse }} = await import("{(assets.STATIC / "vendor/acorn/acorn.mjs").as_uri()}");
  return sources.map((source) => {{
    const onToken = [];
    parse(source, {{ ecmaVersion: "latest", sourceType: "module", onToken }});
    return onToken.map(({{ start, end }}) => source.slice(start, end)).join(" ");
  }});
}}"""


def test_joined_modules_keep_their_own_names_their_order_and_what_they_share(tmp_path):
    for name, source in MODULES.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(source)
    whole = tmp_path / "own/whole.mjs"
    whole.write_text(joined_module(tmp_path, "own/entry.js", "log.mjs".__eq__))
    read = "async ([whole, log]) => [await (await import(whole)).facts(), (await import(log)).log]"
    facts, log = node_page().evaluate(read, [whole.as_uri(), (tmp_path / "log.mjs").as_uri()])
    assert facts == ["later", ["first", "second"], "entry", "second", "b", ["c"], "b", "deep"]
    assert log == ["first", "second"]


def test_only_comments_are_dropped():
    """A line inside a template string may look like one."""
    modules = {module for entry in PAGE_SCRIPTS | WORKER_SCRIPTS for module in modules_of(assets.STATIC, entry)}
    sources = [(assets.STATIC / name).read_text("utf-8") for name in sorted(modules) if not name.startswith("vendor/")]
    bare = list(map(without_comments, sources))
    assert bare != sources
    assert node_page().evaluate(TOKENS, bare) == node_page().evaluate(TOKENS, sources)


@pytest.mark.parametrize("entry", sorted(PAGE_SCRIPTS | WORKER_SCRIPTS))
def test_no_module_is_used_before_it_is_made(entry):
    """That is what a cycle of imports would come to."""
    source = content_of(entry).decode()
    made = {found[1]: found.start() for found in re.finditer(r"(?:^const|^import \* as) (\$module\d+)", source, re.M)}
    assert all(made[use[1]] < use.start() for use in re.finditer(r"= (\$module\d+);", source))


@pytest.mark.parametrize("name", sorted(SHEETS | PAGE_SCRIPTS))
def test_what_a_page_names_is_served_whole(client, name):
    reply = client.get(f"{client.application.static_url_path}/{name}", headers={"Accept-Encoding": "gzip"})
    source = gzip.decompress(reply.data).decode()
    assert reply.mimetype == assets.TYPES[name[name.rindex(".") :]]
    assert [line for line in re.findall(r"^@?import .*", source, re.M) if "vendor/" not in line] == []
