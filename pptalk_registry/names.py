"""A business's name belongs to the owner who registered it first, look-alikes included."""

from __future__ import annotations

import hashlib
import re
import time
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager

from pptalk.listings import SERVICES, NameTaken
from pptalk.spec.problems import Problem
from pptalk.store.contract import Conflict, Store

CLAIMS = "name_claims"
_CLAIM_SECONDS = 60
# Cyrillic and Greek letters, and digits, that pass for Latin letters in either case.
_LOOK_ALIKES = str.maketrans(
    "авекмнорстухѕіјԁԛԝһӏ" + "αβεζηικμνορτυχ" + "ıɡøł01i",
    "abekmhopctyxsljdqwhl" + "abezhlkmnoptyx" + "lgololl",
)
_FILLERS = frozenset({"the", "and", "api", "ltd", "inc"})


def name_key(name: str) -> str:
    """The same for names that a customer would take for one another."""
    letters = unicodedata.normalize("NFKD", name).casefold()
    letters = "".join(
        c for c in letters if unicodedata.category(c) not in ("Mn", "Cf") and c not in "\u1160\u115f"
    )
    words = [word.translate(_LOOK_ALIKES) for word in re.findall(r"[^\W_]+", letters)]
    fillers = {word.translate(_LOOK_ALIKES) for word in _FILLERS}
    skeleton = "".join(word for word in words if word not in fillers) or letters
    return hashlib.sha256(skeleton.encode()).hexdigest()[:32]


def check_name(store: Store, name: str, owner: str) -> None:
    """Raises NameTaken if another owner holds the name."""
    if any(
        record.document["owner"] != owner
        for record in store.find(SERVICES, {"name": name_key(name)}, limit=1)
    ):
        raise _taken(name)


@contextmanager
def name_held(store: Store, name: str, owner: str) -> Iterator[None]:
    """Keeps other owners off the name while a service is written under it. Raises NameTaken."""
    key = name_key(name)
    if store.find(SERVICES, {"name": key, "owner": owner}, limit=1):
        yield
        return
    try:
        claim = {"format": 1, "owner": owner}
        store.put(CLAIMS, key, claim, expected_version=0, expires_at=time.time() + _CLAIM_SECONDS)
    except Conflict:
        other = store.get(CLAIMS, key)
        if other is None or other.document["owner"] == owner:
            raise
        raise _taken(name) from None
    try:
        check_name(store, name, owner)
        yield
    finally:
        store.delete(CLAIMS, key)


def _taken(name: str) -> NameTaken:
    message = f'Another owner\'s business is already called "{name}", or something that looks the same.'
    return NameTaken(
        [Problem("/info/title", message, "Add what sets yours apart, such as its street or town.")]
    )
