"""The registry's HTTP routes."""

from __future__ import annotations

from typing import Any

from flask import Flask, Response, jsonify, request

from pptalk.listings import Listing, NameTaken, OverQuota, UnknownService
from pptalk.spec.problems import SpecError
from pptalk.web.access import Authenticate, Principal, require_principal
from pptalk.web.app import new_app
from pptalk.web.problems import ApiError, json_object, problem_response
from pptalk_registry.member_routes import member_routes
from pptalk_registry.paging import iso, next_page, number_argument, page_size, plain, plain_argument
from pptalk_registry.registry import Registry
from pptalk_registry.retention_routes import retention_routes


def create_app(registry: Registry, authenticate: Authenticate) -> Flask:
    app = new_app(__name__, static_folder=None)
    app.register_blueprint(member_routes(registry, authenticate))
    app.register_blueprint(retention_routes(registry, authenticate))

    def writer() -> Principal:
        return require_principal(authenticate)

    def reader() -> Principal | None:
        return writer() if "Authorization" in request.headers else None

    @app.post("/registry/service")
    def create() -> tuple[dict[str, Any], int, dict[str, str]]:
        by = writer()
        listing = registry.create(request.get_data(), by=by)
        return _written(listing), 201, {"Location": f"{request.script_root}/registry/service/{listing.id}"}

    @app.get("/registry/service/<id>")
    def read(id: str) -> Response:
        return jsonify(registry.get(id, by=reader()))

    @app.put("/registry/service/<id>")
    def replace(id: str) -> dict[str, Any]:
        by, expected = writer(), number_argument("revision", 10**9)
        return _written(registry.replace(id, request.get_data(), by=by, expected_revision=expected))

    @app.patch("/registry/service/<id>")
    def pause(id: str) -> dict[str, Any]:
        by, paused = writer(), json_object().get("paused")
        if not isinstance(paused, bool):
            raise ApiError(400, 'Send {"paused": true} or {"paused": false}. PUT changes the document.')
        return _summary(registry.set_paused(id, paused, by=by))

    @app.delete("/registry/service/<id>")
    def delete(id: str) -> dict[str, Any]:
        registry.delete(id, by=writer())
        return {"_id": id, "deleted": True}

    @app.get("/registry/service/<id>/revisions")
    def revisions(id: str) -> dict[str, Any]:
        found = registry.revisions(id, by=writer())
        return {
            "revisions": [{"revision": r.number, "name": r.name, "created": iso(r.created)} for r in found]
        }

    @app.get("/registry/service/<id>/revisions/<int:revision>")
    def read_revision(id: str, revision: int) -> Response:
        return jsonify(registry.get(id, by=writer(), revision=revision))

    @app.post("/registry/service/<id>/revisions/<int:revision>/restore")
    def restore(id: str, revision: int) -> dict[str, Any]:
        return _written(registry.restore(id, revision, by=writer()))

    @app.get("/registry/services")
    def browse() -> Response:
        by = reader()
        listings, following = _page(
            registry, owner=by.owner if by and not by.admin else None, live_only=not by
        )
        return _linked(jsonify(services=[_summary(one) for one in listings], next=following), following)

    @app.get("/registry/services/<path:email>")
    def by_email(email: str) -> Response:
        by = reader()
        listings, following = _page(
            registry, email=plain(email), live_only=not (by and by.admin), also_of=by.owner if by else None
        )
        documents = []
        for listing in listings:
            try:
                documents.append(registry.get(listing.id, by=by))
            except UnknownService:
                continue  # paused, closed or deleted since
        return _linked(jsonify(documents), following)

    @app.get("/registry/service/<id>/warnings")
    def warnings(id: str) -> dict[str, Any]:
        return {"warnings": [warning.as_json() for warning in registry.warnings(id, by=writer())]}

    @app.errorhandler(SpecError)
    def refuse(error: SpecError) -> Response:
        status = 409 if isinstance(error, NameTaken) else 403 if isinstance(error, OverQuota) else 400
        return problem_response(status, error.summary, problems=[p.as_json() for p in error.problems])

    @app.errorhandler(UnknownService)
    def not_found(error: UnknownService) -> Response:
        detail = (
            "There is no such service or revision within your reach. GET /registry/services lists the ids."
        )
        return problem_response(404, detail)

    return app


def _page(registry: Registry, **filters: Any) -> tuple[list[Listing], str | None]:
    """The listings, and the address of the next page if there is one."""
    size = page_size()
    asked = {name: text for name in ("domain", "intent") if (text := plain_argument(name))}
    filters |= asked
    listings = registry.list(limit=size + 1, after=plain_argument("after"), **filters)
    return listings[:size], next_page(listings[size - 1].id, **asked) if len(listings) > size else None


def _linked(response: Response, following: str | None) -> Response:
    if following:
        response.headers["Link"] = f'<{following}>; rel="next"'
    return response


def _summary(listing: Listing) -> dict[str, Any]:
    return {
        "_id": listing.id,
        "name": listing.name,
        "domain": listing.domain,
        "intents": listing.intents,
        "revision": listing.revision,
        "paused": listing.paused,
        "audience": listing.audience,
        "updated": iso(listing.updated),
    }


def _written(listing: Listing) -> dict[str, Any]:
    return _summary(listing) | {"warnings": [warning.as_json() for warning in listing.warnings]}
