"""Security, caching and compression headers, and trust in a proxy's."""

from flask import Flask, Response, g, request
from flask_compress import Compress
from flask_talisman import Talisman
from werkzeug.middleware.proxy_fix import ProxyFix

from webapp.settings import Settings
from webapp.web import assets
from webapp.web.serving import packing, sandbox

POLICY = {"default-src": "'self'", "base-uri": "'none'", "form-action": "'self'", "object-src": "'none'"}
GZIP_LEVEL = 4
YEAR = 365 * 24 * 3600


def install(app: Flask, settings: Settings) -> None:
    assets.register_types()
    if settings.proxies:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=settings.proxies, x_proto=1)  # type: ignore[method-assign]

    if settings.address_header:

        @app.before_request
        def take_visitor_s_address() -> None:
            # The log reads it from the environment, and the app from the request.
            address = request.headers.get(settings.address_header) or request.remote_addr
            request.environ["REMOTE_ADDR"] = request.remote_addr = address

    # Flask runs these hooks last to first, so this one sees the policy that Talisman sets.
    @app.after_request
    def finish(response: Response) -> Response:
        if policy := sandbox.policy():
            response.headers["Content-Security-Policy"] = policy
        if not g.get("is_embed"):
            response.headers["Content-Security-Policy"] += "; frame-ancestors 'none'"
            response.headers["X-Frame-Options"] = "DENY"
        if request.endpoint == "static" and response.status_code < 400:
            response.headers["Cache-Control"] = f"public, max-age={YEAR}, immutable"
        else:
            response.vary.add("HX-Request")
        return response

    Talisman(
        app,
        force_https=False,
        frame_options=None,
        content_security_policy=POLICY,
        strict_transport_security_include_subdomains=False,
    )
    # Only gzip: the others hold megabytes of window for each response in flight.
    app.config.update(COMPRESS_ALGORITHM="gzip", COMPRESS_ALGORITHM_STREAMING="gzip", COMPRESS_LEVEL=GZIP_LEVEL)
    Compress(app)
    app.before_request(packing.packed)
