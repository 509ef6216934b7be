"""How a customer can reach a business without the chat."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import quote

from pptalk.hosted.summaries import dialled
from pptalk.spec.model import Service


class Contact(NamedTuple):
    label: str
    text: str
    link: str


def contacts_of(service: Service) -> Iterator[Contact]:
    facts = {name.casefold(): text for name, text in service.facts.items()}
    if address := facts.get("address"):
        yield Contact("Address", address, "")
    if phone := facts.get("phone") or facts.get("telephone") or facts.get("phone number"):
        number = dialled(phone)
        yield Contact("Phone", phone, number and f"tel:{number}")
    if email := facts.get("email"):
        yield Contact("Email", email, f"mailto:{quote(email, safe='@')}")
    if website := facts.get("website"):
        yield Contact("Website", website, website * website.startswith(("https://", "http://")))
