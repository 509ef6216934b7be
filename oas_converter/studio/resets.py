"""Links by which owners who have forgotten their password choose another. Only their hashes are stored."""

from __future__ import annotations

import secrets
import time
from contextlib import suppress

from oas_converter.studio.accounts import AccountError, Accounts, Owner, checked_email
from pptalk.passwords import digest
from pptalk.store.contract import Store
from pptalk.telling.telling import Telling

LINKS, ASKED = "owner_reset_links", "owner_reset_requests"
MOST_AN_HOUR = 3  # for one address
_HOUR = 3600
_SUBJECT = "Choose a new password for PPTalk Studio"
_TEXT = """Someone asked to reset the password of your PPTalk Studio account.
To choose a new one, open this link. It works once, within an hour.

{link}

If it was not you, do nothing. Your password stays as it is.
"""


class TooManyRequests(AccountError):
    def __init__(self) -> None:
        super().__init__(
            "email", "Too many links have been asked for. Use the latest, or try again in an hour.", 429
        )


class Resets:
    def __init__(self, store: Store, accounts: Accounts, telling: Telling) -> None:
        self._store, self._accounts, self._telling = store, accounts, telling

    @property
    def are_offered(self) -> bool:
        return self._telling.has_mail and bool(self._telling.public_url)

    def send_link(self, email: str, path: str) -> None:
        """It ends in the same way whether or not the address has an account. Raises AccountError."""
        email, until = checked_email(email), time.time() + _HOUR
        if self._store.add(ASKED, digest(email), {"links": 1}, expires_at=until)["links"] > MOST_AN_HOUR:
            raise TooManyRequests
        if owner := self._accounts.find(email):
            token = secrets.token_urlsafe(32)
            link = {"format": 1, "owner": owner.id, "stamp": owner.stamp, "until": until}
            self._store.put(LINKS, digest(token), link, expected_version=0, expires_at=until)
            text = _TEXT.format(link=f"{self._telling.public_url}{path}?token={token}")
            with suppress(ValueError):  # an account can have an address that no mail server takes
                self._telling.send_plain_mail(owner.email, _SUBJECT, text, good_for=_HOUR)

    def owner_of(self, token: str) -> Owner | None:
        """A new password changes the account's stamp, and so ends this link and every other."""
        record = self._store.get(LINKS, digest(token))
        if record is None or record.document["until"] <= time.time():
            return None
        owner = self._accounts.by_id(record.document["owner"])
        return owner if owner and owner.stamp == record.document["stamp"] else None
