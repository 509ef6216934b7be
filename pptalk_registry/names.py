"""A business's name belongs to the owner who registered it first, look-alikes included."""

from __future__ import annotations

import hashlib
import re
import time
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from pptalk.listings import SERVICES, NameTaken
from pptalk.spec.problems import Problem
from pptalk.store.contract import Conflict, Store

CLAIMS = "name_claims"
_CLAIM_SECONDS = 60
_FILLERS = ("the", "and", "api", "ltd", "inc")
# Within ASCII, and blind to case: O and 0, and I, l and 1.
_ALIKE_IN_ASCII = str.maketrans("01i", "oll")
# A service keeps the key that it was stored under, so the first release's table is frozen here.
_RELEASED_TABLE = str.maketrans(
    "авекмнорстухѕіјԁԛԝһӏ" + "αβεζηικμνορτυχ" + "ıɡøł01i",
    "abekmhopctyxsljdqwhl" + "abezhlkmnoptyx" + "lgololl",
)


def name_key(name: str) -> str:
    """The same for names that a customer would take for one another."""

    def skeleton(word: str) -> str:
        latin = "".join(_latin(letter.upper()) or _latin(letter) or letter for letter in word)
        return latin.lower().translate(_ALIKE_IN_ASCII).replace("rn", "m")

    return _key(name, skeleton)


def check_name(store: Store, name: str, owner: str) -> None:
    """Raises NameTaken if another owner holds the name."""
    # The cases of a letter can pass for different ones, as Greek Ν and ν do for N and v.
    as_it_looks = "".join(_latin(letter) or letter for letter in unicodedata.normalize("NFKD", name))
    keys = {key(spelling) for spelling in (name, as_it_looks) for key in (name_key, _released_key)}
    holders = (record for key in keys for record in store.find(SERVICES, {"name": key}, limit=1))
    if any(record.document["owner"] != owner for record in holders):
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


def _released_key(name: str) -> str:
    return _key(name, lambda word: word.translate(_RELEASED_TABLE))


def _key(name: str, skeleton: Callable[[str], str]) -> str:
    letters, fillers = _bare(unicodedata.normalize("NFKD", name).casefold()), set(map(skeleton, _FILLERS))
    words = map(skeleton, re.findall(r"[^\W_]+", letters))
    telling = "".join(word for word in words if word not in fillers) or letters
    return hashlib.sha256(telling.encode()).hexdigest()[:32]


def _latin(letter: str) -> str:
    """The ASCII that Unicode's list of confusables takes this character for, if any."""
    if letter.isascii():
        return letter
    from confusable_homoglyphs.confusables import is_confusable  # its table is read on import

    found = is_confusable(letter) if len(letter) == 1 else None
    looks = (_bare(glyph["c"]) for glyph in found[0]["homoglyphs"]) if found else ()
    return next((look for look in looks if look.isascii() and look.isalnum()), "")


def _bare(text: str) -> str:
    """Without accents and invisible characters."""
    return "".join(c for c in text if unicodedata.category(c) not in ("Mn", "Cf") and c not in "\u1160\u115f")


def _taken(name: str) -> NameTaken:
    message = f'Another owner\'s business is already called "{name}", or something that looks the same.'
    return NameTaken(
        [Problem("/info/title", message, "Add what sets yours apart, such as its street or town.")]
    )
