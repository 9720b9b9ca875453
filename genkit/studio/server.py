"""Serves the studio on this computer alone."""

import errno
import logging
import secrets
import signal
import socket
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from waitress.server import create_server

from genkit.core.errors import GenkitError
from genkit.studio.actions import Studio
from genkit.studio.app import create_app
from genkit.studio.guard import HOST, guarded
from genkit.studio.pruning import prune
from genkit.studio.workspace import LIMITS, Workspace

_THREADS = 12


def serve(
    start: Path | None,
    port: int,
    defaults: Callable[[], Mapping[str, Any]],
    announce: Callable[[str], None],
) -> None:
    """Until Ctrl-C. `announce` is given the address once it is listening."""
    studio, token = Studio(Workspace(start, defaults)), secrets.token_urlsafe(18)
    prune(studio.workspace)
    try:
        listener = socket.create_server((HOST, port))
    except OSError as error:
        fault = "is in use" if error.errno == errno.EADDRINUSE else f"is closed ({error.strerror})"
        raise GenkitError(f"Port {port} {fault}. Leave out --port, and one is picked.") from error
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    server = create_server(
        guarded(create_app(studio), token),
        sockets=[listener],
        threads=_THREADS,
        max_request_body_size=max(LIMITS.values()) + 1,
    )

    def stop(number: int, frame: object) -> None:
        """Otherwise waitress would wait for the jobs in hand."""
        studio.jobs.cancel_all()
        raise KeyboardInterrupt

    earlier = {number: signal.signal(number, stop) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        announce(f"http://{HOST}:{listener.getsockname()[1]}/{token}/")
        server.run()
    finally:
        server.close()
        for number, handler in earlier.items():
            signal.signal(number, handler)
