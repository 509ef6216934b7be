"""The operations of a document: where each is, what it is called, and whether it only reads."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from pptalk.spec.pointers import Node, as_list, as_object, as_text, child, follow
from pptalk.spec.words import (
    LISTS,
    Words,
    camel_case,
    first_sentence,
    holds,
    is_plural,
    phrase,
    plain_text,
    singular,
    split_name,
    with_article,
)

METHODS = ("get", "post", "put", "patch", "delete", "head", "options", "trace")
PLACEHOLDER = re.compile(r"\{([^{}]+)\}")
_VERBS = {"get": "get", "post": "create", "put": "update", "patch": "update", "delete": "delete"}
_ACTS = {"booking": "Book", "reservation": "Reserve", "rental": "Rent", "order": "Order", "purchase": "Buy"}
_NOT_THINGS = LISTS["record_verbs"] | LISTS["editing_verbs"] | LISTS["self_roles"] | {"new", "my", "online"}
_PATH_NOISE = re.compile(r"api|rest|v\d+|json|\d+")


@dataclass(frozen=True, slots=True)
class Endpoint:
    id: str  # unique in the document
    method: str  # upper case
    path: str
    node: Node  # the Operation Object
    item: Node  # the Path Item Object round it
    item_pointer: str

    @property
    def pointer(self) -> str:
        return child(self.item_pointer, self.method.lower())

    @property
    def place(self) -> str:
        return f"{self.method} {self.path}"

    @property
    def words(self) -> Words:
        """The id without what frameworks add to it, as in `book_desk_desks_post` and `bookUsingPOST`."""
        method = self.method.lower()
        suffix = re.sub(r"\W", "_", self.path) + "_" + method
        name = re.sub(rf"(?i)_?using{method}(_\d+)?$", "", self.id.removesuffix(suffix) or self.id)
        if owned := re.fullmatch(r"(\w+?)Controller[_.](\w+)", name):
            name = owned[2] if len(split_name(owned[2])) > 1 else f"{owned[2]} {owned[1]}"
        return split_name(name) or (method,)

    @property
    def intent(self) -> str:
        return camel_case(split_name(as_text(self.node.get("x-intent"))) or self.words)

    @property
    def description(self) -> str:
        return plain_text(as_text(self.node.get("description")))

    @property
    def summary(self) -> str:
        """What the customer does. Neither `boatBooking` nor "Returns a booking" says that."""
        written, (*thing, act) = self._written_summary, self.words
        is_unsaid = not written or written.lower().startswith("returns ")
        is_noun = (
            len(thing) == 1 and act in _ACTS and not _verb(self.words[:1]) and thing[0] not in _NOT_THINGS
        )
        if is_unsaid and is_noun and (self.method == "POST" or (self.method == "GET" and _acts(self.path))):
            return f"{_ACTS[act]} {with_article(singular(thing[0]))}"
        named = phrase(self.words)
        return written or named[:1].upper() + named[1:]

    @property
    def _written_summary(self) -> str:
        return plain_text(as_text(self.node.get("summary")) or first_sentence(self.description), 200)

    @property
    def only_reads(self) -> bool:
        """The method alone does not tell: some services book with GET, and some search with POST."""
        words, said = self.words, split_name(self._written_summary or phrase(self.words))
        verb, said_verb = _verb(words), _verb(said[:2])
        if said[:1] and said[0] in LISTS["acting_verbs"] and said[1:2] not in _NOUN_FOLLOWERS:
            return False
        if self.method == "POST":
            also_acts = "and" in (*words, *said) and holds((*words, *said), "acting_verbs")
            return verb in LISTS["searching_verbs"] and not also_acts
        if self.method not in ("GET", "HEAD", "OPTIONS"):
            return False
        if words[:2] in (("check", "in"), ("check", "out")) and len(words) < 4:
            return words[-1] in ("time", "times", "status")
        # A made-up id starts with "get" whatever the operation does, unless the path names what is read.
        names_records = self.path.endswith("}") or is_plural(words[-1])
        if verb in LISTS["reading_verbs"] and ("operationId" in self.node or names_records):
            return True
        if words[0] in LISTS["acting_verbs"] and words[1:2] not in _NOUN_FOLLOWERS:
            return False
        if _acts(self.path):
            return False
        if said_verb in LISTS["reading_verbs"] or (words[-1],) in _NOUN_FOLLOWERS:
            return True
        return not holds(words, "acting_nouns") and verb not in LISTS["acting_verbs"]


# After one of these a word such as "order" is a noun: "Order status".
_NOUN_FOLLOWERS = {(word,) for word in ("status", "details", "history", "list", "info", "information", "by")}


def _verb(words: Words) -> str:
    known = LISTS["reading_verbs"] | LISTS["acting_verbs"]
    if words and words[-1] in LISTS["searching_verbs"] and words[0] not in known:
        return words[-1]
    return next((word for word in words if word in known), "")


def _acts(path: str) -> bool:
    """Whether the path ends in an order, as /cancel and /bookroom do, and /bookings does not."""
    last = split_name(path.rstrip("/").rsplit("/", 1)[-1].partition("{")[0])
    if not last or (last[-1],) in _NOUN_FOLLOWERS:
        return False
    glued = re.match(r"(?:book|buy|cancel|order|reserve)(?!ings?$|s$|ed|l?ations?$|mark|store|er)", last[0])
    return bool(glued) or (last[0] in LISTS["acting_verbs"] and not is_plural(last[0]))


def endpoints_of(document: Node) -> Iterator[Endpoint]:
    found = []
    for path, written in as_object(document.get("paths")).items():
        item, pointer = follow(document, written, child("/paths", path))
        if not path.startswith("x-"):
            found += [(m, path, item, pointer) for m in item if m in METHODS and isinstance(item[m], dict)]
    written_ids = {as_text(item[method].get("operationId")) for method, _, item, _ in found}
    taken: set[str] = set()
    numbers: dict[str, int] = {}
    for method, path, item, pointer in found:
        written = as_text(item[method].get("operationId"))
        name = stem = written or _made_up_id(method, path)
        while name in taken or (name != written and name in written_ids):
            numbers[stem] = numbers.get(stem, 1) + 1
            name = f"{stem}{numbers[stem]}"
        taken.add(name)
        yield Endpoint(name, method.upper(), path, item[method], item, pointer)


def _made_up_id(method: str, path: str) -> str:
    """GET /loans is listLoans, DELETE /loans/{id} is deleteLoan, POST /loans/{id}/renew is renewLoan."""
    segments = [segment for segment in path.split("/") if segment]
    nouns: list[Words] = []
    for segment, following in zip(segments, [*segments[1:], ""], strict=False):
        words = tuple(w for w in split_name(PLACEHOLDER.sub("", segment)) if not _PATH_NOISE.fullmatch(w))
        if words:
            nouns.append((*words[:-1], singular(words[-1])) if following.startswith("{") else words)
    verb = _VERBS.get(method, method)
    names = [word for words in nouns[-2:] for word in words] or ["root"]
    if nouns and method in ("get", "post"):
        last = nouns[-1]
        is_verb = last[0] in LISTS["reading_verbs"] or _acts(path)
        if is_verb and not is_plural(last[0]) and not segments[-1].startswith("{"):
            verb, names = last[0], [*last[1:], *(nouns[-2] if len(nouns) > 1 and len(last) == 1 else ())]
        elif is_plural(names[-1]):
            verb, names = ("list", names) if method == "get" else (verb, [*names[:-1], singular(names[-1])])
    return verb + camel_case(names)


def server_url(document: Node, endpoint: Endpoint) -> str:
    """The nearest server, with its variables at their defaults. It may be relative, or empty."""
    found = ""
    for holder in (document, endpoint.item, endpoint.node):
        if urls := [url for server in as_list(holder.get("servers")) if (url := _expanded(server))]:
            url = next((url for url in urls if is_absolute(url)), urls[0])
            found = (
                "/".join(found.split("/")[:3]) + url if url.startswith("/") and is_absolute(found) else url
            )
    return found


def _expanded(server: object) -> str:
    variables = as_object(as_object(server).get("variables"))
    url = PLACEHOLDER.sub(
        lambda match: str(as_object(variables.get(match[1])).get("default", match[0]))[:200],
        as_text(as_object(server).get("url"))[:2000],
    )
    return "https:" + url if url.startswith("//") else url.rstrip("?#")


def is_absolute(url: str) -> bool:
    return re.match(r"(?i)https?://[^/{}\s]+(?:/[^{}]*)?$", url) is not None


def security_of(document: Node, endpoint: Endpoint) -> list[Node]:
    """The security schemes that the operation names, cut down to what a request needs."""
    return list({name: s for way in requirements_of(document, endpoint) for name, s in way.items()}.values())


def requirements_of(document: Node, endpoint: Endpoint) -> list[dict[str, Node]]:
    """The ways in, of which one will do. Each needs all its schemes, so an empty one is open to all."""
    schemes = as_object(as_object(document.get("components")).get("securitySchemes"))
    if endpoint.node.get("security") == []:
        return [{}]
    ways = []
    for requirement in as_list(endpoint.node.get("security", document.get("security"))):
        way: dict[str, Node] = {}
        for name, scopes in as_object(requirement).items():
            scheme, _ = follow(document, schemes.get(name), "")
            brief: Node = {key: scheme[key] for key in ("type", "scheme", "in", "name") if key in scheme}
            if flow := as_object(as_object(scheme.get("flows")).get("clientCredentials")):
                brief |= {"tokenUrl": flow.get("tokenUrl"), "scopes": as_list(scopes)}
            if brief:
                way[name] = brief
        if way or not requirement:
            ways.append(way)
    return ways
