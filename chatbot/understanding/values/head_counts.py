"""Numbers of people that have to be worked out: "my wife and I", "2 adults and 2 kids"."""

from __future__ import annotations

import re
from collections.abc import Iterator

from chatbot.understanding.values.mention import Mention
from chatbot.understanding.values.plain import Plain, longest_first, simplify
from chatbot.understanding.values.vocabulary import PHRASE_ENDS, any_of

_ONE = any_of(
    """wife husband partner spouse girlfriend boyfriend gf bf fiancee? date other_half friend mate buddy pal
    colleague co-?worker boss client guest son daughter kid child baby toddler infant teen teenager boy girl
    mum mom mother dad father brother sister sibling cousin aunt uncle niece nephew grandma grandpa
    grandmother grandfather grandson granddaughter grandchild roommate flatmate neighbou?r adult grown-?up
    senior student pensioner carer man woman lady other person"""
)
_SEVERAL = rf"(?:{_ONE}s|{any_of('children grandchildren babies buddies ladies men women people more')})"
_PAIR = any_of("parents grandparents in-laws twins")
_ADJECTIVE = (
    rf"(?:{any_of('best little young small older younger elderly old good close other more work')} )?"
)
_OWNER = r"(?:my|our|his|her|their|the)"
_MEMBER = re.compile(
    r"\b(?:(?<!tell )(?<!let )(?<!help )(?P<speaker>me|myself|i)"
    rf"|(?:{_OWNER} )?(?P<count>\d{{1,3}}|a couple of|both) (?:of )?(?:{_OWNER} )?{_ADJECTIVE}"
    rf"(?P<noun>(?:{_SEVERAL}|{_PAIR}|{_ONE})(?:-in-law)?|couples?|us)"
    rf"|{_OWNER} (?P<pair>{_PAIR})"
    rf"|(?P<owner>{_OWNER} |an? |another )?{_ADJECTIVE}(?P<single>{_ONE})(?:-in-law)?"
    rf"|(?P<unknown>(?:{_OWNER} |some |a few )?(?:{_SEVERAL}|family|team))"
    r"|(?<=[s+] )(?<!is )(?<!as )(?P<extra>\d\d?)(?![:.]\d| ?[ap]m))\b"
)
_JOINS = re.compile(r",? (?:and|plus|with|along with) |,? ?\+ ?|, | ")
_ALONE = re.compile(
    r"\b(?:(?<!not )(?:just|only)(?: for)? (?:me|myself)(?! and (?:my|the|a|some|\d+)\b)|(?:me|myself) only"
    r"|by myself|for myself|on my own|(?<!leave me )(?<!let )(?<!not )alone|solo)\b"
)
_TWO = re.compile(
    r"\b(?:(?:us|we) both|the pair of us|(?:as|were|are|for) a couple(?! (?:of|days|hours|nights|weeks)))\b"
)
_PLUS_ME = re.compile(r"\b(\d\d?) ?(?:plus|\+) ?(?:me|myself)\b")
_WITH_ONE = re.compile(
    rf"\b(?:me|myself) and (?P<after>(?!i\b|my\b)[a-z]+)\b{PHRASE_ENDS}(?!,? and\b|, \w+ and\b)"
    r"|(?:^|(?<=for )|(?<=just ))(?P<before>[a-z]+) and (?:me|myself|i(?=$|[,.!]))\b"
)
_COUNT_GIVEN = re.compile(r"\b(?:for|of) \d+ (?:\w+ )?with $")
_ACCOMPANIED = re.compile(r"\b(?:with|bringing|taking) $")
_NEW_CLAUSE = re.compile(r" (?:want|need|would|will|am|have|can|think|like|was|do|dont)\b")
_TOTALS = ("people", "person", "persons", "guests", "us")


def find_head_counts(text: str) -> list[Mention[int]]:
    """Plain counts such as "4 people" are left to `find_numbers`."""
    plain = simplify(text)
    found = [(*match.span(), 1, False) for match in _ALONE.finditer(plain.text)]
    found += [(*match.span(), 2, False) for match in _TWO.finditer(plain.text)]
    found += [(*match.span(), int(match[1]) + 1, False) for match in _PLUS_ME.finditer(plain.text)]
    found += [
        (*match.span(), 2, True) for match in _WITH_ONE.finditer(plain.text) if _is_somebody(plain, match)
    ]
    for party in _parties(plain):
        start, end = party[0].start(), party[-1].end()
        # A party that cannot be counted still rules out what it overlaps: "just me and the kids".
        if (counted := _count(plain, party)) or len(party) > 1:
            found.append((start, end, *(counted or (0, False))))
    kept = longest_first(found, lambda item: item[:2])
    return [Mention(*plain.span(start, end), count, weak=weak) for start, end, count, weak in kept if count]


def _is_somebody(plain: Plain, match: re.Match[str]) -> bool:
    name = match.lastgroup or ""
    return match[name] in ("him", "her", "he", "she") or plain.typed(*match.span(name)).istitle()


def _parties(plain: Plain) -> Iterator[list[re.Match[str]]]:
    """Runs of people listed one after another."""
    party: list[re.Match[str]] = []
    for member in _MEMBER.finditer(plain.text):
        if party and not _joins(plain, party, member):
            yield party
            party = []
        party.append(member)
    if party:
        yield party


def _joins(plain: Plain, party: list[re.Match[str]], member: re.Match[str]) -> bool:
    last = party[-1]
    gap = _JOINS.fullmatch(plain.text, last.end(), member.start())
    if not gap:
        return False
    if member["speaker"]:
        # "For 2 adults and I need a cot" starts a new clause; "my wife and I need" does not.
        new_clause = member[0] == "i" and (
            gap[0].startswith(",")
            or (last["count"] and plain.after(member.end(), _NEW_CLAUSE) and not last[0].startswith("my"))
        )
        return gap[0] != " " and not new_clause and not any(other["speaker"] for other in party[:8])
    if last["noun"] in _TOTALS and len(party) == 1:  # "4 people, 2 adults and 2 kids" counts them twice
        return "and" in gap[0] or "plus" in gap[0] or "+" in gap[0]
    if member["extra"]:
        return "plus" in gap[0] or "+" in gap[0]
    if gap[0] == ", " and member["noun"] in _TOTALS:
        return False
    return gap[0] != " " or bool(last["count"] and member["count"])


def _count(plain: Plain, party: list[re.Match[str]]) -> tuple[int, bool] | None:
    """How many they are, and whether that is a guess."""
    if any(member["unknown"] for member in party):
        return None
    total = sum(map(_size, party))
    first = party[0]
    has_speaker = any(member["speaker"] or member["noun"] == "us" for member in party)
    companions = first["owner"] or first["pair"] or (first["count"] and first["noun"] not in _TOTALS)
    if (
        not has_speaker
        and companions
        and first["owner"] != "the "
        and plain.before(first.start(), _ACCOMPANIED)
    ):
        return None if plain.before(first.start(), _COUNT_GIVEN) else (total + 1, True)
    if len(party) > 1 or (first["noun"] or "").startswith("couple") or first["noun"] == "us":
        return total, False
    return None


def _size(member: re.Match[str]) -> int:
    if count := member["count"] or member["extra"]:
        each = 2 if (member["noun"] or "").startswith("couple") else 1
        return each * (int(count) if count.isdigit() else 2)
    return 2 if member["pair"] else 1
