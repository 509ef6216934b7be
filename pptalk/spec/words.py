"""Names from a document as English words, and the vocabulary that gives them meaning."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import lru_cache
from importlib.resources import files
from itertools import pairwise

import yaml
from pluralizer import Pluralizer

Words = tuple[str, ...]

_VOCABULARY = yaml.load(
    files(__package__).joinpath("vocabulary.yaml").read_text("utf-8"),
    getattr(yaml, "CBaseLoader", yaml.BaseLoader),
)
_EXPANSIONS: dict[str, str] = _VOCABULARY["expansions"]
_ACRONYMS = frozenset(_VOCABULARY["acronyms"].split())
LISTS = {name: frozenset(words.split()) for name, words in _VOCABULARY["lists"].items()}
STOCK_QUESTIONS: dict[str, str] = _VOCABULARY["questions"]
STOCK_FLAGS: dict[str, str] = _VOCABULARY["flags"]

_BOUNDARY = re.compile(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")
_MARKUP = re.compile(r"</?[a-zA-Z][^<>]{0,200}>|[*`]+|^#+ ")
_LINK = re.compile(r"\[([^\[\]]{1,200})\]\([^()]{0,500}\)")
_SENTENCE_END = re.compile(r"(?<!\be\.g)(?<!\bi\.e)(?<!\betc)(?<=\S\S)[.!](?:\s|$)|(?<=\?)\s")
_IRREGULAR_PLURALS = frozenset({"children", "people", "men", "women"})
_ONLY_LOOK_PLURAL = frozenset({"species", "lens", "always", "perhaps", "does", "was", "has", "his", "its"})
_OF_TWO_SINGULARS = {"lenses": "lens", "leaves": "leave"}
_VOWEL_SOUND = re.compile(r"(?!one\b|eu|u[nst][aeiou])[aeiou]|hour|[AEFHILMNORSX][A-Z]")
_PLURALIZER = Pluralizer()  # type: ignore[no-untyped-call]


@lru_cache(maxsize=8192)
def split_name(name: str) -> Words:
    """`pickupDate`, `pickup_date` and `Pickup date` all give ("pickup", "date")."""
    return tuple(re.findall(r"[^\W_]+", _BOUNDARY.sub(" ", name[:400]).lower()))


@lru_cache(maxsize=8192)
def words_of(name: str) -> Words:
    """As `split_name`, with abbreviations written out."""
    parts = split_name(re.sub(r"^[xX]-|['’]s\b", "", name))
    if len(parts) > 1 and parts[-1] == "no":
        parts = (*parts[:-1], "number")
    return tuple(word for part in parts for word in _EXPANSIONS.get(part, part).split())


def holds(words: Words, list_name: str) -> bool:
    """Whether a word, or two in a row, is on the list."""
    pairs = map("_".join, pairwise(words))
    return not LISTS[list_name].isdisjoint((*words, *pairs))


def spelled(word: str) -> str:
    """`id` as ID, and `urls` as URLs."""
    if word in _ACRONYMS:
        return word.upper()
    return f"{word[:-1].upper()}s" if word in ("ids", "urls", "uris", "skus", "uuids", "ips") else word


def phrase(words: Iterable[str]) -> str:
    text = " " + " ".join(map(spelled, words)) + " "
    for spaced, spelling in _VOCABULARY["spellings"].items():
        text = text.replace(f" {spaced} ", f" {spelling} ")
    return text.strip()


def camel_case(words: Iterable[str]) -> str:
    return "".join(word.capitalize() for word in words)


def plain_text(markdown: str, limit: int = 500) -> str:
    """A description without its markup, cut at a word."""
    text = " ".join(_MARKUP.sub("", _LINK.sub(r"\1", markdown[: limit * 4])).split())
    return text if len(text) <= limit else text[:limit].rsplit(" ", 1)[0] + "…"


def first_sentence(text: str) -> str:
    return _SENTENCE_END.split(text, maxsplit=1)[0].strip()


def lower_first(text: str) -> str:
    """For use inside a sentence. An acronym keeps its capitals."""
    return text if text[1:2].isupper() else text[:1].lower() + text[1:]


def is_plural(word: str) -> bool:
    return word in _IRREGULAR_PLURALS or singular(word) != word


@lru_cache(maxsize=16384)
def singular(word: str) -> str:
    """Only a plural in -s is changed, so `people` and `data` stay. Of a phrase, the last word is."""
    if len(word) <= 3 or not word.endswith("s") or word.endswith("ss"):
        return word
    last = re.split(r"[\W_]", word)[-1]
    if len(last) < 3 or last.lower() in _ONLY_LOOK_PLURAL:
        return word
    one = _OF_TWO_SINGULARS.get(last.lower()) or _singular_noun(last.lower())
    cased = (old if old.lower() == new else new for old, new in zip(last.ljust(len(one)), one, strict=False))
    return word.removesuffix(last) + "".join(cased)


def _singular_noun(word: str) -> str:
    """Rules alone make non-words ("cach"), and the dictionary alone takes nouns for verbs ("shelve")."""
    from simplemma import is_known, lemmatize  # a fifth of a second, which `pptalk --help` need not wait

    if word[:-1] in _ACRONYMS:
        return word[:-1]
    by_rule = _PLURALIZER.singular(word)
    listed = lemmatize(word, "en", low_memory=True)
    if listed.istitle() and listed.lower() == word:  # a name: Paris, Christmas
        return word
    if word.endswith(("is", "us")):  # far more often singular: basis, campus
        return listed if listed == word[:-1] else word
    if by_rule != word and is_known(by_rule, "en", low_memory=True):
        return by_rule
    return listed.lower() if is_known(word, "en", low_memory=True) else by_rule


def plural(word: str) -> str:
    if is_plural(word):
        return word
    if re.search(r"[^aeiou]y$", word):
        return word[:-1] + "ies"
    irregular = {"child": "children", "person": "people"}
    return irregular.get(word) or word + ("es" if word.endswith(("s", "sh", "ch", "x")) else "s")


def listed(items: Iterable[object], last: str = "or", most: int = 12) -> str:
    """`a, b or c`, with a long list cut short."""
    texts = [str(item) for item in items]
    if len(texts) > most:
        texts = [*texts[: most - 1], f"{len(texts) - most + 1} others"]
    return f"{', '.join(texts[:-1])} {last} {texts[-1]}" if len(texts) > 1 else "".join(texts)


def with_article(thing: str) -> str:
    return f"{'an' if _VOWEL_SOUND.match(thing) else 'a'} {thing}"


@lru_cache(maxsize=16384)
def root(word: str) -> str:
    """What the forms of a word share: tag, tags and tagged; close and closing."""
    bare = re.sub(r"(?<=[^\W\d]{3})(ing|ed|e)$", "", singular(word))
    return re.sub(r"(?<=\w{2})([^\W\d])\1$", r"\1", bare)
