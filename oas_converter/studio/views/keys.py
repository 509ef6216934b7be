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
    places_in_the_file,
    secret_names,
    what_the_file_says,
)
from oas_converter.studio.published import Published, own_service
from pptalk.call_troubles import CallTroubles
from pptalk.spec.words import listed
from pptalk.vault import Credential, Description, Secret, VaultLocked, id_of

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
    vault, secret = studio().vault, request.form.get("value", "")
    before = vault.describe(service_id)
    try:
        # A user name alone is a whole credential, so an empty form must not be completed.
        credential = typed.completed_from(_opened(service_id, typed.origin) if secret else []).credential(
            secret
        )
        vault.put(service_id, typed.origin, credential)
    except ValueError as error:
        return _page(published, typed, value=str(error)), 422
    CallTroubles(studio().store).clear(service_id, lambda trouble: trouble.cause == "key")
    id, replaced = id_of(credential), _to_replace(before)
    if replaced and replaced.id != id:
        vault.delete(service_id, replaced.id)
    others = [key.name for key in before if key.host == typed.origin and key.kind != Secret.kind]
    if replaced or any(key.id == id for key in before):
        flash("The key is replaced. The old one is no longer sent.")
    elif others and typed.kind != Secret.kind and not missing_credentials(published.service, before):
        flash(
            f"The key is saved. It replaces nothing: {listed(others, 'and')} will be sent as well. "
            "Remove any that is out of date.",
            "warn",
        )
    else:
        flash("The key is saved.")
    return redirect(url_for(".show", service_id=service_id), 303)


@pages.post("/forget")
def forget(service_id: str) -> ResponseReturnValue:
    studio().vault.delete(own_listing(service_id).id, request.form.get("id", ""))
    flash("The key is removed.")
    return redirect(url_for(".show", service_id=service_id), 303)


def _to_replace(saved: list[Description]) -> Description | None:
    return next((key for key in saved if key.id == request.args.get("replace")), None)


def _opened(service_id: str, host: str) -> list[Credential]:
    try:
        return studio().vault.open(service_id, host if "://" in host else f"https://{host}")
    except VaultLocked:
        return []


def _page(published: Published, typed: CredentialForm | None = None, **mistakes: str) -> str:
    service = published.service
    saved = studio().vault.describe(service.id)
    expected, names = missing_credentials(service, saved), secret_names(service)
    replaced, described = _to_replace(saved), places_in_the_file(service)
    # With nothing missing, the owner has most likely come to replace a key.
    likely = None if expected else min(saved, key=lambda key: key.name.lower() not in described, default=None)
    if typed is None and (key := replaced or likely):
        opened = (each for each in _opened(service.id, key.host) if id_of(each) == key.id)
        typed = CredentialForm.replacing(key, next(opened, None))
    typed = typed or next(iter(expected), CredentialForm())
    return published.page(
        "keys",
        saved=saved,
        expected=[] if replaced else expected,
        replaced=replaced,
        typed=typed,
        described=what_the_file_says(published.document, typed),
        kind_names=KINDS,
        kinds={kind: words for kind, words in KINDS.items() if names or kind != Secret.kind},
        origins={origin: origin for origin in origins(service)},
        secret_names={name: name for name in names},
        mistakes=mistakes,
    )
