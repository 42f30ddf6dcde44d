"""Static files that are joined and compressed once, when they are first asked for."""

import gzip
import mimetypes
from collections import Counter
from functools import cache
from io import BytesIO
from threading import Lock

from flask import Response, request
from werkzeug.wsgi import wrap_file

from webapp.web import assets
from webapp.web.joining import joined_module, joined_sheet, modules_of

SHEETS = {"css/common.css", "css/workbench.css"}
PAGE_SCRIPTS = {
    *(f"js/{folder}main.js" for folder in ("", "code/", "exercise/", "marking/", "practice/")),
    *("js/home.js", "js/new-game.js", "js/code/code-view.js"),
}
WORKER_SCRIPTS = {
    *("sandbox/core/commands.js", "sandbox/core/edits/listing.js"),
    *(path.relative_to(assets.STATIC).as_posix() for path in assets.STATIC.glob("sandbox/languages/*/adapter.js")),
}
LARGE_FILES = {
    "vendor/htmx.min.js",
    "vendor/codemirror.js",
    "vendor/pyodide/pyodide.asm.wasm",
    "vendor/pyodide/pyodide.asm.mjs",
    "vendor/pyodide/pyodide-lock.json",
    "vendor/acorn/acorn.mjs",
    "vendor/sucrase/sucrase.js",
    "vendor/tree-sitter/tree-sitter-java.wasm",
    "vendor/tree-sitter/web-tree-sitter.js",
    "vendor/tree-sitter/web-tree-sitter.wasm",
}
PACKED = SHEETS | PAGE_SCRIPTS | WORKER_SCRIPTS | LARGE_FILES
BLOCK_BYTES = 64 * 1024

_packing = Lock()


def packed() -> Response | None:
    """All responses read from one copy. A client that takes no gzip gets the source, which works as it stands."""
    name = assets.requested()
    if name not in PACKED or request.method == "OPTIONS" or not request.accept_encodings["gzip"]:
        return None
    with _packing:
        body = _compressed(name)
    return Response(
        wrap_file(request.environ, BytesIO(body), BLOCK_BYTES),
        headers={"Content-Encoding": "gzip", "Content-Length": str(len(body)), "Vary": "Accept-Encoding"},
        mimetype=mimetypes.guess_type(name)[0],
        direct_passthrough=True,
    )


def content_of(name: str) -> bytes:
    if name in LARGE_FILES:
        return (assets.STATIC / name).read_bytes()
    if name in SHEETS:
        return joined_sheet(assets.STATIC / name).encode()
    shared = _shared_in_a_worker() if name in WORKER_SCRIPTS else set()
    return joined_module(assets.STATIC, name, lambda path: path.startswith("vendor/") or path in shared).encode()


@cache
def _shared_in_a_worker() -> set[str]:
    """A worker loads one adapter beside the core's scripts, and must have one copy of what they share."""
    uses = Counter(module for script in WORKER_SCRIPTS for module in modules_of(assets.STATIC, script))
    return {module for module, count in uses.items() if count > 1 and module.startswith("sandbox/core/")}


@cache
def _compressed(name: str) -> bytes:
    return gzip.compress(content_of(name), compresslevel=6, mtime=0)
