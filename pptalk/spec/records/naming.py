"""The names that APIs commonly give to a record's identifier, its label, and the means of turning pages."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache

from pptalk.spec.words import split_name

IDS = ("id", "uuid", "uid", "guid", "pk", "key")
NUMBERS = ("number", "index", "iid", "no", "num")
HANDLES = ("login", "username", "handle", "slug", "name", "key", "code", "sku", "tagname", "title", "email")
TITLES = (
    *("title", "subject", "name", "fullname", "displayname", "label", "summary", "headline", "nickname"),
    *("login", "username", "handle", "firstname", "filename", "tagname", "email", "slug"),
    *("reference", "code"),
)
TEXTS = ("text", "body", "content", "message", "comment", "note", "description")
LABELS = (*TITLES, *TEXTS)
SEARCHES = ("q", "query", "search", "s", "searchterm", "searchquery", "keyword", "keywords", "term", "text")
PAGES = ("page", "pagenumber", "pageno", "pageindex", "pagenum", "p")
OFFSETS = ("offset", "skip", "start", "startindex", "startat", "first")
CURSORS = (
    *("cursor", "after", "pagetoken", "nexttoken", "nextcursor", "startingafter", "continuationtoken"),
    *("pageafter", "pagecursor", "startcursor", "marker"),
)
SIZES = ("limit", "perpage", "pagesize", "size", "max", "maxresults", "take", "top", "pagelimit", "count")
SHAPING = frozenset(
    {"fields", "meta", "expand", "include", "select", "embed", "filter", "updatemask", "fieldmask"}
    | {"sort", "ordering", "orderby"}
)
MINE = frozenset(
    {"me", "my", "self", "user", "current", "whoami", "profile", "account", "mine", "currentuser"}
)


@lru_cache(maxsize=8192)
def bare(name: str) -> str:
    """`full_name`, `fullName` and `FullName` are one name."""
    return "".join(split_name(name))


def first_of(wanted: Iterable[str], names: Iterable[str]) -> str:
    """The first of the wanted names that is there, as it is spelt there."""
    spelt = {bare(name): name for name in names}
    return next((spelt[name] for name in wanted if name in spelt), "")


def ids_of(thing: str) -> tuple[str, ...]:
    """A plan's identifier is its `id`, else its `plan_id`."""
    return (*IDS, *_own(thing, IDS))


def labels_of(thing: str) -> tuple[str, ...]:
    own = _own(thing, ("title", "displayname", "name"))
    at = TITLES.index("login")
    return (*TITLES[:at], *own, *TITLES[at:], *TEXTS)


def _own(thing: str, names: Iterable[str]) -> list[str]:
    return [bare(noun) + name for noun in (thing, thing.rpartition(" ")[2]) if noun for name in names]
