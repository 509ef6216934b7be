"""Email addresses, and names and subjects that are safe to put beside them in a header."""

from __future__ import annotations

import re
from email.headerregistry import Address

from email_validator import EmailNotValidError, validate_email

_LONGEST_ADDRESS, _LONGEST_NAME = 254, 60
_GMAIL = ("gmail.com", "googlemail.com")
# The email package decodes this wherever it stands in a header, even into a line break.
_ENCODED_WORD = "=?"
_SPECIALS = re.compile(r'[\\"<>()\[\],;:@]')


def checked_address(text: str) -> str:
    """As mail servers want it. Raises ValueError with a sentence for whoever typed it."""
    text, fix = text.strip(), "Write it as name@example.com."
    if len(text) > _LONGEST_ADDRESS or _ENCODED_WORD in text:
        raise ValueError(f"That is not an email address. {fix}")
    try:
        valid = validate_email(text, check_deliverability=False, test_environment=True)
    except EmailNotValidError as error:
        raise ValueError(f"{error} {fix}") from None
    return valid.ascii_email or valid.normalized


def usable_address(text: str) -> str:
    """Empty unless it is an address."""
    try:
        return checked_address(text)
    except ValueError:
        return ""


def mailbox_of(address: str) -> str:
    """The same for all the spellings that reach one person."""
    name, _, domain = address.casefold().rpartition("@")
    name = name.partition("+")[0]
    return f"{name.replace('.', '')}@{_GMAIL[0]}" if domain in _GMAIL else f"{name}@{domain}"


def one_line(text: str, longest: int = 200) -> str:
    visible = "".join(each if each.isprintable() else " " for each in text[: 4 * longest])
    line = " ".join(visible.replace(_ENCODED_WORD, "= ?").split())
    return line if len(line) <= longest else f"{line[: longest - 1]}…"


def named(address: str, name: str = "") -> Address:
    """A name never needs quotes, which the email package loses when it folds a long one."""
    username, _, domain = address.rpartition("@")
    return Address(one_line(_SPECIALS.sub(" ", name), _LONGEST_NAME), username, domain)
