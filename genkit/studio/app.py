"""The studio's addresses. `guard` has already refused every stranger."""

import mimetypes
from pathlib import Path
from typing import Any

import msgspec
from flask import Flask, Response, abort, request, send_file, send_from_directory
from werkzeug.exceptions import HTTPException

from genkit.core.errors import GenkitError, IdleOptionError
from genkit.core.installed import FONTS
from genkit.studio.actions import Studio, sane_pixels
from genkit.studio.events import files_of
from genkit.studio.jobs import Cancelled
from genkit.studio.proofs import names_in, zipped
from genkit.studio.wording import for_the_page
from genkit.studio.workspace import LIMITS

_PAGE = Path(__file__).parent / "page"
_MOST_JSON = 5_000_000
_A_DAY = 86_400
_EXAMPLES = {"cards": ("spells.csv", "art/*", "icons/*"), "convention": ("signups.csv",)}


def _json(data: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(data), status, mimetype="application/json")


def _body() -> dict[str, Any]:
    request.max_content_length = _MOST_JSON
    return msgspec.json.decode(request.get_data(), type=dict[str, Any])


def _jpeg(data: bytes) -> Response:
    return Response(data, mimetype="image/jpeg", headers={"Cache-Control": f"max-age={_A_DAY}"})


def _download(path: Path) -> Response:
    return send_file(path.absolute(), as_attachment=True) if path.is_file() else abort(404)


def create_app(studio: Studio) -> Flask:
    # Windows' registry may say otherwise, and a browser then refuses the modules.
    mimetypes.add_type("text/javascript", ".js")
    app = Flask(__name__, static_folder=_PAGE, static_url_path="")
    app.config["MAX_CONTENT_LENGTH"] = max(LIMITS.values())
    _add_work(app, studio)
    _add_files(app, studio)
    _add_errors(app)
    return app


def _add_work(app: Flask, studio: Studio) -> None:
    workspace, jobs = studio.workspace, studio.jobs

    @app.post("/do/<action>/<name>")
    def do(action: str, name: str) -> Response:
        act = studio.actions.get(action) or abort(404)
        with jobs.named(name) as job:
            try:
                return _json(act(_body(), job))
            except Cancelled:
                return _json({"error": "Cancelled.", "cancelled": True}, 409)

    @app.get("/job/<name>")
    def progress(name: str) -> Response:
        job = jobs.running.get(name)
        return _json({"done": job.done, "total": job.total} if job else {})

    @app.delete("/job/<name>")
    def cancel(name: str) -> Response:
        jobs.cancel(name)
        return _json({})

    @app.get("/work")
    def work() -> Response:
        return _json(workspace.work)

    @app.patch("/work")
    def keep_work() -> Response:
        workspace.keep(_body())
        return _json({})

    @app.get("/stamp")
    def stamp() -> Response:
        return _json({"stamp": workspace.start_stamp()})

    @app.put("/example/<job>/<drop>")
    def example(job: str, drop: str) -> Response:
        return _json(workspace.example(drop, _EXAMPLES.get(job) or abort(404)))

    @app.put("/given/<drop>/<path:name>")
    def upload(drop: str, name: str) -> Response:
        workspace.upload(f"{drop}/{name}", request.content_length or 0, request.get_data)
        return _json({})


def _add_files(app: Flask, studio: Studio) -> None:
    @app.get("/")
    def home() -> Response:
        return app.send_static_file("index.html")

    @app.get("/fonts/<name>.ttf")
    def font(name: str) -> Response:
        return send_from_directory(FONTS, f"{name}.ttf", max_age=_A_DAY)

    @app.get("/cover/<game>")
    def cover(game: str) -> Response:
        return _jpeg(studio.cover(game))

    @app.get("/face/<int:seat>")
    def face(seat: int) -> Response:
        party = msgspec.json.decode(request.args["party"], type=dict[str, Any])
        try:
            return _jpeg(studio.face(party, seat))
        except IndexError:
            abort(404)

    @app.get("/proof/<proof>/<int:file>/<int:index>/<int:pixels>")
    def page(proof: str, file: int, index: int, pixels: int) -> Response:
        try:
            return _jpeg(studio.proofs.page(proof, file, index, sane_pixels(pixels)))
        except LookupError:
            abort(404)

    @app.get("/made/<made>")
    @app.get("/made/<made>/<path:name>")
    def download(made: str, name: str = "") -> Response:
        try:
            result = studio.proofs.made(made)
            path = names_in(result)[name] if name else Path(result.path)
        except LookupError:
            abort(404)
        if path.is_dir():
            return send_file(zipped(result), as_attachment=True, download_name=f"{path.name}.zip")
        return _download(path)

    @app.get("/printed/<path:name>")
    def event_file(name: str) -> Response:
        folder = studio.workspace.event_folder(request.args.get("folder"))
        return _download(folder / name) if name in files_of(folder) else abort(404)


def _add_errors(app: Flask) -> None:
    @app.errorhandler(GenkitError)
    @app.errorhandler(OSError)
    def refused(error: Exception) -> Response:
        idle = error.option if isinstance(error, IdleOptionError) else ""
        return _json({"error": for_the_page(str(error)), "idle": idle}, 422)

    @app.errorhandler(msgspec.DecodeError)
    def malformed(error: Exception) -> Response:
        return _json({"error": f"The studio could not read that request: {error}."}, 400)

    @app.errorhandler(HTTPException)
    def failed(error: HTTPException) -> Response:
        said = "genkit failed. The terminal says more." if error.code == 500 else error.description
        return _json({"error": said}, error.code or 500)
