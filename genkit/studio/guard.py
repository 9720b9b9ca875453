"""Keeps other sites, and other users of this computer, out of the studio."""

from collections.abc import Callable, Iterable
from hmac import compare_digest
from typing import Any

from werkzeug.wrappers import Request, Response

App = Callable[[Any, Any], Iterable[bytes]]
HOST = "127.0.0.1"
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
    "img-src 'self' data: blob:; connect-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'; require-trusted-types-for 'script'"
)
_HEADERS = [
    ("Content-Security-Policy", _POLICY),
    ("Cross-Origin-Opener-Policy", "same-origin"),
    ("Cross-Origin-Resource-Policy", "same-origin"),
    ("Referrer-Policy", "same-origin"),
    ("X-Content-Type-Options", "nosniff"),
]
_REFUSAL = "This is not the studio's address. Use the one that 'genkit studio' printed.\n"


def guarded(app: App, token: str) -> App:
    """The token starts every path. A cookie would go to any other program on this host too."""
    prefix = f"/{token}/"

    def is_welcome(request: Request) -> bool:
        hosts = [f"{name}:{request.environ['SERVER_PORT']}" for name in (HOST, "localhost")]
        host = request.headers.get("Host")
        origin = request.headers.get("Origin", f"http://{host}")
        has_token = compare_digest(request.path[: len(prefix)].encode(), prefix.encode())
        return host in hosts and origin == f"http://{host}" and has_token

    def guard(environ: Any, start: Any) -> Iterable[bytes]:
        def start_safely(status: str, headers: list[tuple[str, str]], *more: Any) -> Any:
            return start(status, [*headers, *_HEADERS], *more)

        if not is_welcome(Request(environ)):
            return Response(_REFUSAL, 403, mimetype="text/plain")(environ, start_safely)
        environ["SCRIPT_NAME"] = prefix[:-1]
        environ["PATH_INFO"] = environ["PATH_INFO"][len(prefix) - 1 :]
        return app(environ, start_safely)

    return guard
