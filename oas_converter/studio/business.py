"""The part of a document that describes the business and says where its requests go."""

from __future__ import annotations

import re
from collections import Counter
from urllib.parse import urlsplit

from oas_converter.studio.answers import (
    Business,
    Delivery,
    Fact,
    Feature,
    Mistakes,
    distinct,
    items,
    typed_items,
)
from pptalk.spec.documents.validation import UNTITLED
from pptalk.spec.model import Json, Service
from pptalk.spec.operations.endpoints import endpoints_of, is_absolute, server_url
from pptalk.spec.operations.reading import business_tags
from pptalk.spec.pointers import as_object, as_text, as_texts, node_at
from pptalk.store.contract import Document
from pptalk.telling.addresses import usable_address

USUAL_FACTS = ("address", "phone")
_MAX_NAME = 120


def put(node: Document, key: str, value: Json) -> None:
    """Set a key, or leave it out when there is nothing to say."""
    if value in (None, "", [], {}):
        node.pop(key, None)
    else:
        node[key] = value


def read_business(document: Document, service: Service) -> Business:
    info = document["info"]
    return Business(
        name="" if info.get("title") == UNTITLED else str(info.get("title", "")),
        description=str(info.get("description", "")),
        domain=str(info.get("x-domain", "")),
        email=str(info.get("contact", {}).get("email", "")),
        facts=[
            Fact(name=name, text=text if isinstance(text, str) else service.facts.get(name, ""))
            for name, text in as_object(info.get("x-facts")).items()
        ],
        features=[
            Feature(
                name=tag.name,
                has=True,
                question=tag.question or "",
                synonyms=typed_items(list(tag.synonyms)),
                description=tag.description,
            )
            for tag in service.tags
        ],
    )


def write_business(document: Document, business: Business, mistakes: Mistakes) -> None:
    info = document["info"]
    info["title"] = business.name.strip()
    if not info["title"]:
        mistakes["business.name"] = "Give the name that your customers know you by."
    elif len(info["title"]) > _MAX_NAME:
        mistakes["business.name"] = f"Keep the name under {_MAX_NAME} characters."
    put(info, "description", business.description.strip())
    put(info, "x-domain", business.domain.strip().lower())

    contact = dict(info.get("contact", {}))
    email = business.email.strip()
    if email and email != contact.get("email") and not usable_address(email):
        mistakes["business.email"] = "That does not look like an email address, such as you@example.com."
    put(contact, "email", email)
    put(info, "contact", contact)
    put(info, "x-facts", _facts(business.facts, mistakes))

    endpoints = list(endpoints_of(document))
    groups = {name for endpoint in endpoints for name in as_texts(endpoint.node.get("tags"))}
    # A tag that groups operations, or is hidden from chat, is no feature and stays as it is.
    kept = [tag for tag in document.get("tags", []) if not business_tags({"tags": [tag]}, endpoints)]
    offered = [feature for feature in with_typed_features(business) if feature.has]
    for feature in offered:
        if feature.name in groups:
            mistakes["business.more_features"] = (
                f"Your file already uses “{feature.name}” to group its tasks. Untick it and use other words."
            )
    put(document, "tags", kept + [_tag(feature) for feature in offered])


def with_typed_features(business: Business) -> list[Feature]:
    """The listed features, and ticked among them those typed into the box below the list."""
    features = {
        feature.name.casefold(): feature.model_copy() for feature in business.features if feature.name
    }
    # Quotes protect no comma here, because a tag's name is split at commas when it is read.
    for name in distinct([as_text(part) for part in re.split("[,;\n]", business.more_features)]):
        features.setdefault(name.casefold(), Feature(name=name)).has = True
    return list(features.values())


def addresses(document: Document) -> list[str]:
    """Where the operations' requests go, the commonest first."""
    urls = (server_url(document, endpoint).rstrip("/") for endpoint in endpoints_of(document))
    return [url for url, _ in Counter(filter(is_absolute, urls)).most_common()]


def read_delivery(document: Document) -> Delivery:
    hosted = document["info"].get("x-hosted") is True
    return Delivery(to="studio" if hosted else "api", url=next(iter(addresses(document)), ""))


def write_delivery(document: Document, delivery: Delivery, mistakes: Mistakes) -> None:
    """While the address is left alone, so are the document's server templates and mirrors."""
    url, was = delivery.url.strip(), read_delivery(document).url
    put(document["info"], "x-hosted", True if delivery.to == "studio" else None)
    if delivery.to == "studio":
        return
    if why := why_not_an_address(url):
        mistakes["delivery.url"] = why
    elif url != was:
        written = as_text(node_at(document, "/servers/0/url"))
        # A file that gives only /api/v1 still means it once the host is known.
        base = written if written.startswith("/") and not was and urlsplit(url).path in ("", "/") else ""
        document["servers"] = [{"url": (url.rstrip("/") + base).rstrip("/")}]
        # Some documents repeat the usual address on each path or operation.
        for endpoint in endpoints_of(document):
            for node in (endpoint.node, endpoint.item):
                address = server_url(document, endpoint).rstrip("/")
                if address.partition("://")[2] == was.partition("://")[2] or not is_absolute(address):
                    node.pop("servers", None)


def why_not_an_address(url: str) -> str | None:
    try:
        address = urlsplit(url)
        whole = address.scheme in ("http", "https") and address.hostname and address.port != 0
    except ValueError:
        whole = False
    if not whole or not is_absolute(url) or any(character.isspace() for character in url):
        return "Give the whole address of your system, such as https://bookings.example.com."
    if address.username or address.password or address.query or address.fragment:
        return "Leave out any password, and anything from “?” or “#” on. You can add a key after publishing."
    return None


def _facts(facts: list[Fact], mistakes: Mistakes) -> dict[str, str]:
    written: dict[str, str] = {}
    for index, fact in enumerate(facts):
        name, text = fact.name.strip(), fact.text.strip()
        if text and not name:
            mistakes[f"business.facts.{index}.name"] = "Say what this is about, such as “parking”."
        elif text and name in written:
            mistakes[f"business.facts.{index}.name"] = f"“{name}” is already answered above."
        elif text:
            written[name] = text
    return written


def _tag(feature: Feature) -> Document:
    tag: Document = {"name": feature.name}
    put(tag, "description", feature.description)
    put(tag, "x-custom-question", as_text(feature.question))
    put(tag, "x-synonyms", items(feature.synonyms))
    return tag
