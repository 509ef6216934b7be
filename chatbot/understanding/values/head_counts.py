"""Numbers of people that have to be worked out: "my wife and I", "2 adults and 2 kids"."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from chatbot.understanding.values.mention import Mention
from chatbot.understanding.values.plain import Plain, longest_first, simplify
from chatbot.understanding.values.vocabulary import COUNTED, PHRASE_ENDS, WEEKDAYS, any_of, words
from pptalk.spec.words import split_name

_ONE = any_of(
    """wife husband partner spouse girlfriend boyfriend gf bf fiancee? date(?!_of) other_half friend mate
    buddy pal colleague co-?worker boss client guest son daughter kid child baby toddler infant teen
    teenager boy girl mum mom mother dad father brother sister sibling cousin aunt uncle niece nephew
    grandma grandpa grandmother grandfather grandson granddaughter grandchild roommate flatmate neighbou?r
    adult grown-?up senior student pensioner carer man woman lady other person hubby missus wifey granddad
    grandad gran granny nan nana grandkid grandparent parent stepson stepdaughter stepmum stepmom stepdad
    auntie aunty bro sis relative family_member companion teammate classmate housemate associate nanny
    au_pair newborn youngster little_1 kiddo lad guy gentleman visitor plus[_-]1"""
)
_IRREGULAR = any_of("children grandchildren babies buddies ladies men women gentlemen people little_ones")
_SEVERAL = rf"(?:{_ONE}s|{_IRREGULAR}|more)"
_PAIR = any_of("parents grandparents in-laws twins")
_QUALITY = any_of(
    """best little young small older younger elderly old good close other more work big baby teenage adult
    grown-?up extra additional new school lovely eldest youngest"""
)
_AGED = r"\d\d?[ -](?:year|month)[ -]old"
_ADJECTIVE = rf"(?:{_QUALITY} |{_AGED} )?"
_OWNER = r"(?:my|our|his|her|their|the)"
_MEMBER = re.compile(
    r"\b(?:(?<!tell )(?<!let )(?<!help )(?P<speaker>me|myself|i)"
    rf"|(?:{_OWNER} |another )?(?P<count>\d{{1,3}}|a couple(?: of)?|a pair of|both) "
    rf"(?:of )?(?:{_OWNER} )?{_ADJECTIVE}"
    rf"(?P<noun>(?:{_SEVERAL}|{_PAIR}|{_ONE})(?:[ -]in[ -]law)?|couples?|us)"
    rf"|(?:{_OWNER} (?P<pair>{_PAIR})"
    r"|(?P<couple>(?:a|another) (?:married |young )?couple)(?= and| with| plus|,|$))"
    rf"|(?!plus)(?P<owner>{_OWNER} |an? |another )?{_ADJECTIVE}"
    rf"(?P<single>{_ONE}|{_AGED})(?:[ -]in[ -]law)?"
    rf"|(?P<unknown>(?:{_OWNER} |some |a few )?(?:{_SEVERAL}|family|team))"
    rf"|(?:(?<=[s+] )(?<!is )(?<!as )|(?<=\+)|(?<=me and )|(?<=myself and )|another )(?P<extra>\d\d?)"
    rf"(?![:./]\d| ?[ap]m| (?!more){COUNTED}))\b"
)
_JOINS = re.compile(r",? (?:and|n|plus|with|along with|together with|as well as|and also) |,? ?\+ ?|, | ")
_ALONE = re.compile(
    r"\b(?:(?<!not )(?:just|only)(?: for)? (?:me|myself)(?! and (?:my|the|a|some|\d+)\b)|(?:me|myself) only"
    r"|by myself|for myself|on my own|(?<!leave me )(?<!let )(?<!not )alone|solo|unaccompanied"
    r"|(?:nobody|no[ -]?1|noone) (?:else(?! (?:has|had|can|could|knows))|but me)"
    r"|(?:im|ill be) the only (?:1|person|guest)"
    r"|(?<!every )single person|(?:(?<=^)|(?<=\bbe ))(?:me|myself)(?=[.!]?$))\b"
)
_NOBODY = re.compile(
    r"\b(?:nobody|noone|no[ -]1|(?:no|without(?: an?y?)?|not bringing(?: an?y?)?) "
    r"(?:extra |other |additional )?(?:guests?|plus[ -](?:1|ones)|companions?|others)"
    r"|(?:not|wont be) (?:bringing|taking|with) any(?:one|body))\b"
    r"|^none\b"
)
_TWO = re.compile(
    r"\b(?:(?:us|we) both|us 2(?=$|[,.!])|the pair of us"
    r"|(?:as|were|are|for) a (?:married )?couple(?! (?:of|days|hours|nights|weeks)))\b"
)
_ME = r"(?:me|myself)"
_SOME = (
    rf"(?<![\w:./$£€])(?P<count>\d{{1,3}})(?: of us| {_SEVERAL}| person)?"
    r"(?: in total| total| altogether)?,? ?\(?"
)
_AND_ME = re.compile(
    rf"{_SOME}(?:(?P<besides>plus|\+|besides|excluding|(?:not|without) (?:including|counting)|apart from"
    rf"|other than|as well as|in addition to)|including|incl?\.?|counting|(?<![a-z] )with) ?{_ME}\b"
    rf"(?! and (?:my|a|the|\d))|{_SOME.replace('count', 'inclusive')}{_ME} included\b"
)
_WHOLE_PARTY = re.compile(
    r"\b(?:(?:party|group|family) of|table for|we are|we will be|well be|^were) (?P<count>\d{1,3})\b"
    rf"(?: people| in total)?{PHRASE_ENDS}(?![:./]\d| ?[ap]m)"
)
_BRINGS = re.compile(
    rf"(?:\b(?:bring|bringing)|(?:^|\b(?:a|my|with|yes,?) )(?:plus|\+))[ -]?(?P<count>\d\d?)\b"
    rf"(?![:./-]?\d| \(?\d){PHRASE_ENDS}"
)
_NAME = r"(?!(?:i|me|my|myself|the)\b)[a-z]+"
_NAMES_AFTER = re.compile(rf"(?:, {_NAME}){{0,6}}(?:,? and {_NAME}){{1,4}}\b{PHRASE_ENDS}(?!,? and \w+s\b)")
_NAMES_BEFORE = re.compile(
    rf"(?:^|(?<=for )|(?<=just )|(?<=its )|(?<=be ))(?:{_NAME}(?:,| and) ){{0,4}}{_NAME},? and $"
)
_LISTED = re.compile(r"\b(?!and\b)\w+")
_NOT_NAMES = words(
    "hi hello hey yes yeah no ok okay sure thanks please great sorry today tomorrow tonight"
) | {*WEEKDAYS}
_COUNT_GIVEN = re.compile(r"\b(?:for|of) \d+ (?:\w+ )?with $")
_ACCOMPANIED = re.compile(r"\b(?:with|bring|bringing|taking|joined by|accompanied by) $")
_JOINS_ME = re.compile(
    r"(?: is| are| will be| will)? "
    r"(?:(?:coming|come) (?:too|along|as well|with me)|join(?:ing)? me|also coming)\b"
)
_LEFT_OUT = re.compile(r"\b(?:without|not|including|includes|(?:not|wont be) (?:bringing|taking)) $")
_STAYS_AWAY = re.compile(r" (?:cant|cannot|wont|isnt|arent|(?:is|are|will|can) not)\b")
_COMES = re.compile(r"(?: is| are| will be| will)? (?:com|join|attend)| ?(?:$|[.!,;]|please|thanks|too\b)")
_NEW_CLAUSE = re.compile(r" (?:want|need|would|will|am|have|can|think|like|was|do|dont)\b")
_ENDS_A_LIST = re.compile(r"$|[,.!]| (?:are|were|both)\b")
_TOTALS = ("people", "person", "persons", "guests", "us")

_YOU = "(?:the )?" + any_of(
    r"you yourself me myself self (?:lead|main|primary)_\w+ booker host organi[sz]er user customer"
)
_EXCLUDES = re.compile(
    rf"\b(?:excluding|excludes?|excl\.?|besides|apart from|other than|in addition to|as well as"
    rf"|(?:not|n't|without) (?:includ|count)\w*) {_YOU}\b|\b{_YOU} (?:excluded|not included)"
)
_INCLUDES = re.compile(rf"\b(?:includ\w+|incl\.?|counting) {_YOU}\b|\b{_YOU} included|\btotal\b")
_COMPANIONS = re.compile(
    r"\b(?:(?:additional|extra|other|further|accompanying) (?:\w+ )?"
    r"(?:guest|people|person|attendee|passenger|travell?er|adult|visitor|participant|member|driver)s?"
    r"|plus[ -]?(?:ones?|1s?)|companions?|depend[ae]nts?|(?:with|accompany(?:ing)?|join(?:ing)?) you"
    r"|(?:you(?: are|'re| will|'ll)?(?: be)?|to|being) (?:bring(?:ing)?|brought))\b|\+1"
)


class _Count(NamedTuple):
    start: int  # in the plain text
    end: int
    people: int | None  # None for a party that cannot be counted, which still rules out what it overlaps
    has_speaker: bool = True
    weak: bool = False


def find_head_counts(text: str, *, with_speaker: bool = True) -> list[Mention[int]]:
    """Plain counts such as "4 people" are left to `find_numbers`.

    Without the speaker, the count is of those who come along: "five of us" is 4 and "just me" is 0.
    """
    plain = simplify(text)
    found = [*_set_phrases(plain, with_speaker)]
    found += filter(None, (_count(plain, party, with_speaker) for party in _parties(plain)))
    return [
        Mention(*plain.span(start, end), people - (has_speaker and not with_speaker), weak=weak)
        for start, end, people, has_speaker, weak in longest_first(found, lambda count: count[:2])
        if people
    ]


def counts_the_speaker(name: str, description: str) -> bool:
    """False for a field that counts only those who come along, such as `plus_ones`."""
    name, description = " ".join(split_name(name)), description[:500].lower().replace("’", "'")
    about = f"{name} . {description}"
    if _EXCLUDES.search(about) or _COMPANIONS.search(name):
        return False
    return bool(_INCLUDES.search(about)) or not _COMPANIONS.search(description)


def _set_phrases(plain: Plain, with_speaker: bool) -> Iterator[_Count]:
    yield from (_Count(*match.span(), 1) for match in _ALONE.finditer(plain.text))
    yield from (_Count(*match.span(), 2) for match in _TWO.finditer(plain.text))
    for match in _AND_ME.finditer(plain.text):
        yield _Count(*match.span(), int(match["count"] or match["inclusive"]) + bool(match["besides"]))
    for match in _BRINGS.finditer(plain.text):
        yield _Count(*match.span(), int(match["count"]) + 1, weak=with_speaker)
    if not with_speaker:
        yield from (_Count(*match.span(), 1) for match in _NOBODY.finditer(plain.text))
        yield from (_Count(*match.span(), int(match["count"])) for match in _WHOLE_PARTY.finditer(plain.text))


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
        if last[0] in ("a date", "the date", "date"):
            return False
        # "For 2 adults and I need a cot" starts a new clause; "my wife and I need" does not.
        new_clause = member[0] == "i" and (
            gap[0].startswith(",")
            or (last["count"] and plain.after(member.end(), _NEW_CLAUSE) and not last[0].startswith("my"))
        )
        return gap[0] != " " and not new_clause and not any(other["speaker"] for other in party[:8])
    if last["noun"] in _TOTALS and len(party) == 1:  # "4 people, 2 adults and 2 kids" counts them twice
        return "and" in gap[0] or "plus" in gap[0] or "+" in gap[0]
    if member["extra"]:
        return "plus" in gap[0] or "+" in gap[0] or (gap[0] == " and " and bool(last["speaker"]))
    if gap[0] == ", " and member["noun"] in _TOTALS:
        return False
    return gap[0] != " " or bool(last["count"] and member["count"])


def _count(plain: Plain, party: list[re.Match[str]], with_speaker: bool) -> _Count | None:
    first, start, end = party[0], party[0].start(), party[-1].end()
    if any(member["unknown"] for member in party):
        return _Count(start, end, None) if len(party) > 1 else None
    total = sum(map(_size, party))
    if any(member["speaker"] or member["noun"] == "us" for member in party):
        start, end, named = _with_names(plain, party)
        is_party = named or len(party) > 1 or first["noun"]
        return _Count(start, end, total + named, weak=bool(named)) if is_party else None
    owned = first["owner"] not in (None, "the ") or first["pair"]
    comes_along = plain.before(start, _ACCOMPANIED) or plain.after(end, _JOINS_ME)
    if not with_speaker:
        is_somebody = owned or first["count"] or len(party) > 1 or first[0] == plain.text
        if not is_somebody or plain.before(start, _LEFT_OUT) or plain.after(end, _STAYS_AWAY):
            return None
        vague = first["noun"] in (*_TOTALS, "more", "other") or first[0] == "a date"
        if len(party) == 1 and vague and not comes_along:
            return None
        return _Count(start, end, total, False, weak=not (comes_along or plain.after(end, _COMES)))
    if comes_along and (owned or (first["count"] and first["noun"] not in _TOTALS)):
        if plain.before(start, _COUNT_GIVEN):
            return _Count(start, end, None) if len(party) > 1 else None
        return _Count(start, end, total + 1, weak=True)
    if len(party) > 1 or (first["noun"] or "").startswith("couple"):
        return _Count(start, end, total, False)
    return None


def _with_names(plain: Plain, party: list[re.Match[str]]) -> tuple[int, int, int]:
    """The party's span with the people named beside it, as in "me, Ann and Yusuf", and how many they are."""
    start, end = party[0].start(), party[-1].end()
    # "Ann and I need a table" may as well give a name and then start a new clause.
    is_subject = party[0][0] == "i" and not plain.after(party[0].end(), _ENDS_A_LIST)
    before = plain.before(start, _NAMES_BEFORE) if party[0]["speaker"] and not is_subject else None
    after = plain.after(end, _NAMES_AFTER) if party[-1][0] != "i" else None
    ahead, behind = _names(plain, before), _names(plain, after)
    return (
        before.start() if before and ahead else start,
        after.end() if after and behind else end,
        ahead + behind,
    )


def _names(plain: Plain, listed: re.Match[str] | None) -> int:
    if not listed:
        return 0
    names = list(_LISTED.finditer(plain.text, *listed.span()))
    are_people = all(
        name[0] in ("him", "her", "he", "she")
        or (plain.typed(*name.span()).istitle() and name[0] not in _NOT_NAMES)
        for name in names
    )
    return len(names) if are_people else 0


def _size(member: re.Match[str]) -> int:
    if count := member["count"] or member["extra"]:
        each = 2 if (member["noun"] or "").startswith("couple") else 1
        return each * (int(count) if count.isdigit() else 2)
    return 2 if member["pair"] or member["couple"] else 1
