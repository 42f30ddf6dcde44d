"""Where the templates and static files are."""

import hashlib
import mimetypes
from pathlib import Path

from flask import request

_PACKAGE = Path(__file__).parent.parent
# A wheel carries them inside the package; a checkout keeps them beside it.
ROOT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent
STATIC = ROOT / "static"
TYPES = {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".json": "application/json",
    ".wasm": "application/wasm",
    ".zip": "application/zip",
    ".whl": "application/zip",
    ".py": "text/plain",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".gif": "image/gif",
    ".csv": "text/csv",
    ".woff2": "font/woff2",
    ".txt": "text/plain",
}


def requested() -> str:
    """The static file that this request is for, or ""."""
    return str((request.view_args or {})["filename"]) if request.endpoint == "static" else ""


def register_types() -> None:
    """Python takes types from the system. Windows' registry may call a script plain text, which no browser will run."""
    for suffix, media_type in TYPES.items():
        mimetypes.add_type(media_type, suffix)


def version() -> str:
    """Goes in the path of every static file, so that relative imports are versioned too."""
    digest = hashlib.sha256()
    for path in sorted(STATIC.rglob("*.*")):
        # An installer compiles the sandbox's Python, which changes nothing that is served.
        if path.suffix != ".pyc":
            with path.open("rb") as file:
                digest.update(hashlib.file_digest(file, "sha256").digest())
    return digest.hexdigest()[:10]
