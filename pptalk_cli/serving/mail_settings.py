"""Reads the operator's settings for mail and links. Each ValueError names the variable and the fix."""

from __future__ import annotations

from contextlib import suppress
from urllib.parse import urlsplit

from pptalk.telling.smtp import MailServer, sender_from
from pptalk_cli.settings import Settings


def check_mail_settings(settings: Settings) -> None:
    for variable, given, read in (
        ("PPTALK_SMTP_URL", settings.smtp_url, MailServer.parse),
        ("PPTALK_MAIL_FROM", settings.mail_from, sender_from),
        ("PPTALK_PUBLIC_URL", settings.public_url, _check_public_url),
    ):
        try:
            if given:
                read(given)
        except ValueError as error:
            raise ValueError(f"{variable} {error}") from None
    if settings.smtp_url and not settings.mail_from:
        raise ValueError(
            "PPTALK_SMTP_URL is set, but mail has no sender. "
            "Set PPTALK_MAIL_FROM to an address that the server may send from, such as bookings@example.com."
        )


def _check_public_url(url: str) -> None:
    with suppress(ValueError):
        parts = urlsplit(url)
        is_plain = url.isprintable() and not set(url) & set(' "<>?#@\\')
        if is_plain and parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return
    raise ValueError(
        "is not an address that links can begin with. "
        "Give the one at which people reach this site, such as https://book.example.com."
    )
