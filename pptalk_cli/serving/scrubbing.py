"""Whoever asks for a deletion is answered once the text is off the disk, and not merely out of the store."""

from __future__ import annotations

from collections.abc import Iterable

from flask import Flask, Response, request

from pptalk.store.contract import Store


def scrub_after_deletions(apps: Iterable[Flask], store: Store) -> None:
    def scrub(response: Response) -> Response:
        is_a_form = request.method == "POST" and request.path.endswith("/delete")
        if (request.method == "DELETE" or is_a_form) and response.status_code < 400:
            store.scrub()
        return response

    for app in apps:
        app.after_request(scrub)
