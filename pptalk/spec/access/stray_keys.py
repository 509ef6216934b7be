"""Keys and passwords that were left in a document's text, such as "try it with the key k3y-…"."""

from __future__ import annotations

import re
from collections.abc import Iterator

from pptalk.spec.documents.extensions import HIDDEN
from pptalk.spec.model import Json
from pptalk.spec.pointers import child
from pptalk.spec.words import holds, words_of

PROSE = frozenset({"description", "summary", "x-custom-question", "x-other-questions", "x-label"})
_SECRET_ENDINGS = frozenset(
    {"token", "password", "passphrase", "passwd", "secret", "authorization", "apikey"}
)
_CUE = re.compile(
    r"(?:(?<![a-z])|(?<=api)|(?<=access)|(?<=client)|(?<=auth))"
    r"(?:(?P<strong>pass(?:word|phrase|code|wd)|pwd|secret|credential)|key|token|bearer|basic|authorization)s?(?![a-z])",
    re.IGNORECASE,
)
_REACH = 70  # how far after its cue a key may start
_WORD = re.compile(r"[^\s\"'`“”‘’<>()\[\]{},;:=&|\\]+=*")
_SENTENCE_END = re.compile(r"(?<!e\.g)(?<!i\.e)[.!?]\s|\n\n")
_GIVEN = re.compile(
    r"[\"'`*]{0,3}\s{0,9}(?P<how>is:?|[:=])?[\s*]{0,9}(?P<quote>[\"'`“‘])?(?P<value>[^\s\"'`”’<>(){}\[\],;&]{4,200})"
)
_IN_ADDRESS = re.compile(r"(?<=://)[^\s/:@]{1,100}:[^\s/@]{1,200}(?=@)|(?<= -u )[^\s:]{1,100}:\S+")
_RUN = re.compile(r"(?<![\w/.#%+=-])[A-Za-z0-9][\w.+-]{19,}=*", re.ASCII)
_ISSUED = re.compile(r"[sr]k[_-]|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|AKIA|AIza|eyJ|pp[a-z]?_|whsec_|SG\.")
# Names of standards, versions, sizes and dates: SHA-256, OAuth2, v1.2.3, 256-bit, 2031-02-03T10.
_TECHNICAL = re.compile(
    r"(?i)(?:hmac-?)?(?:sha|md|aes|rsa|[hrep]s|ed|base|utf|iso|rfc|oauth|x|int|uuid|tls|http|pkcs|ipv|v)[-_.#v]?\d[\w./-]{0,7}"
    r"|\d+[-.]?(?:bits?|bytes?|char\w*|digits?|days?|hours?|minutes?|seconds?)|\d{4}-\d\d-\d\d.*|[\d.-]{1,7}"
)
_STAND_IN = re.compile(r"(?i)your|xxx|example|\*\*\*|\.\.\.|^\$|^[A-Z]+(?:_[A-Z]+)+$")


def names_a_secret(name: str) -> bool:
    words = words_of(name)
    return not name.startswith("/") and (
        holds(words, "secrets") or not _SECRET_ENDINGS.isdisjoint(words[-1:])
    )


def without_keys(text: str) -> str:
    """A guess, from what a word looks like and from the words before it."""
    pieces, at = [], 0
    for start, end in sorted(_keys_in(text)):
        if start >= at:
            pieces += [text[at:start], HIDDEN]
        at = max(at, end)
    return "".join([*pieces, text[at:]])


def hide_keys_in_prose(node: Json, pointer: str = "") -> list[str]:
    """In place, in whatever the chat may repeat. Gives the places that held one."""
    places = []
    for key, value in node.items() if isinstance(node, dict) else enumerate(node):
        if key in PROSE and isinstance(value, str | list):
            texts = value if isinstance(value, list) else [value]
            clean = [without_keys(text) if isinstance(text, str) else text for text in texts]
            if clean != texts:
                node[key] = clean if isinstance(value, list) else clean[0]
                places.append(child(pointer, key))
        elif isinstance(value, dict | list) and key not in ("x-facts", "x-faq"):  # written to be told
            places += hide_keys_in_prose(value, child(pointer, key))
    return places


def _keys_in(text: str) -> Iterator[tuple[int, int]]:
    if len(text) < 10:
        return
    yield from (found.span() for found in _IN_ADDRESS.finditer(text))
    for run in _RUN.finditer(text):
        word = run[0].rstrip(".")
        if (_ISSUED.match(word) and _is_code(word)) or any(map(_is_random, re.split("[_.-]", word))):
            yield run.start(), run.start() + len(word)
    read = hidden = 0  # each word is judged once, however many cues it follows
    for cue in _CUE.finditer(text):
        if cue.end() <= hidden:
            continue
        if (given := _GIVEN.match(text, cue.end())) and _is_given_as_key(given, bool(cue["strong"])):
            hidden = given.end()
            yield given.start("value"), given.start("value") + len(given["value"].rstrip(".*"))
        ending = _SENTENCE_END.search(text, cue.end(), cue.end() + _REACH)
        last = ending.start() if ending else cue.end() + _REACH
        for found in _WORD.finditer(text, max(read, cue.end())):
            if found.start() > last:
                read = max(read, found.start())
                break
            read = found.end()
            word = found[0].rstrip(".*!?=")
            is_glued = found.start() == cue.end()  # the cue is the key's own first word, or a name's
            if _is_code(word) and not word.startswith(("/", "#")):
                yield cue.start() if is_glued else found.start(), found.start() + len(found[0].rstrip(".*"))


def _is_given_as_key(given: re.Match[str], is_password: bool) -> bool:
    """After "password:" or in quotes, a key need not look like one."""
    value = given["value"].rstrip(".*")
    if _STAND_IN.search(value) or _TECHNICAL.fullmatch(value) or len(value) < 4 or "://" in value:
        return False
    is_compound = len(re.findall(r"[^\W_]+", value)) > 2
    if given["quote"]:
        return (bool(given["how"]) and (is_password or len(value) > 7)) or is_compound
    ends_there = (
        re.match(r"[,;&\"'`]|[ \t]*(?:$|\n)", given.string[given.end() : given.end() + 20])
        or value != given["value"]
    )
    is_assigned = given["how"] in (":", "=") and bool(ends_there) and (is_password or len(value) > 7)
    return is_assigned or (bool(given["how"]) and is_compound)


def _is_code(word: str) -> bool:
    has_digit, has_letter = any(map(str.isdigit, word)), any(map(str.isalpha, word))
    is_mixed = has_digit and (has_letter or len(word) > 11)
    looks_random = len(word) > 15 and len(re.findall("[a-z][A-Z]", word)) > len(word) / 5
    return len(word) > 5 and (is_mixed or looks_random) and not _TECHNICAL.fullmatch(word)


def _is_random(word: str) -> bool:
    """Long, and letters and digits take turns as they do in no name."""
    return len(word) >= 20 and len(re.findall(r"\d+", word)) >= 4 and not word.isdecimal()
