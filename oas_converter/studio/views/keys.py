"""Credentials for an owner's API. They go into the vault, and no page ever reads them back."""

from __future__ import annotations

from flask import Blueprint, abort, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue
from pydantic import ValidationError

from oas_converter.studio.context import own_listing, studio
from oas_converter.studio.credentials import (
    KINDS,
    CredentialForm,
    missing_credentials,
    origins,
    secret_names,
    what_the_file_says,
)
from oas_converter.studio.published import Published, own_service
from pptalk.vault import Secret

pages = Blueprint("keys", __name__, url_prefix="/services/<service_id>/keys")


@pages.get("")
def show(service_id: str) -> str:
    return _page(own_service(service_id))


@pages.post("")
def save(service_id: str) -> ResponseReturnValue:
    published = own_service(service_id)
    try:
        typed = CredentialForm.model_validate(request.form.to_dict())
    except ValidationError:
        abort(400, "The form was not as expected. Open the page again.")
    if typed.origin not in origins(published.service):
        return _page(
            published, typed, origin="Keys are only sent to your system's address. Edit that first."
        ), 422
    try:
        studio().vault.put(service_id, typed.origin, typed.credential(request.form.get("value", "")))
    except ValueError as error:
        return _page(published, typed, value=str(error)), 422
    flash("The key is saved.")
    return redirect(url_for(".show", service_id=service_id), 303)


@pages.post("/forget")
def forget(service_id: str) -> ResponseReturnValue:
    studio().vault.delete(own_listing(service_id).id, request.form.get("id", ""))
    flash("The key is removed.")
    return redirect(url_for(".show", service_id=service_id), 303)


def _page(published: Published, typed: CredentialForm | None = None, **mistakes: str) -> str:
    service = published.service
    saved = studio().vault.describe(service.id)
    expected, names = missing_credentials(service, saved), secret_names(service)
    # With nothing missing, the owner has most likely come to replace a key.
    typed = typed or next(iter(expected or missing_credentials(service, [])), CredentialForm())
    return published.page(
        "keys",
        saved=saved,
        expected=expected,
        typed=typed,
        described=what_the_file_says(published.document, typed),
        kind_names=KINDS,
        kinds={kind: words for kind, words in KINDS.items() if names or kind != Secret.kind},
        origins={origin: origin for origin in origins(service)},
        secret_names={name: name for name in names},
        mistakes=mistakes,
    )
