"""The security policy of the worker that runs a visitor's code."""

import re
from urllib.parse import quote

from flask import current_app, request

from webapp.web import assets

WORKER = "sandbox-worker.js"
FOLDERS = ("sandbox/", "vendor/pyodide/", "vendor/acorn/", "vendor/leetcode/", "vendor/sucrase/", "vendor/tree-sitter/")
# All that a policy can name: no IPv6 address, and no underscore.
NAMEABLE_HOST = re.compile(r"[a-z0-9-]+(\.[a-z0-9-]+)*(:[0-9]{1,5})?", re.IGNORECASE | re.ASCII)


def policy() -> str | None:
    """For the worker and the files that it may load. None for any other response."""
    name = assets.requested()
    if name == WORKER:
        return _worker_policy()
    # The worker may start these as workers of their own, which can then do nothing.
    return "default-src 'none'" if name.startswith(FOLDERS) else None


def _worker_policy() -> str:
    """A worker obeys the policy that came with its own script, not its page's.

    The page says which host it is on, since a proxy may have rewritten the header. Only our own pages can start the
    worker, so nobody else chooses it. Without a scheme, a source takes the worker's own.
    """
    host = request.args.get("host") or request.headers.get("Host", "")
    root = quote(f"{request.script_root}{current_app.static_url_path}")
    sources = " ".join(f"{host}{root}/{folder}" for folder in FOLDERS) if NAMEABLE_HOST.fullmatch(host) else "'self'"
    # Firefox and Safari hold some of a worker's imports to `worker-src`, so that cannot be 'none'.
    return (
        f"default-src 'none'; script-src {sources} 'unsafe-eval' 'wasm-unsafe-eval'; "
        f"connect-src {sources}; worker-src {sources}"
    )
