"""The ways of naming one day. Each rule finds words; what they mean waits for a viewpoint."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Literal

from dateutil.relativedelta import relativedelta

from chatbot.understanding.values.amounts import has_unit
from chatbot.understanding.values.fractions import SLASHED
from chatbot.understanding.values.named_days import NAMED_DAYS
from chatbot.understanding.values.plain import Plain
from chatbot.understanding.values.viewpoint import WEEK, Viewpoint, existing
from chatbot.understanding.values.vocabulary import COUNTED, MONTHS, PHRASE_ENDS, WEEKDAYS, any_of

Reader = Callable[[Viewpoint], list[date]]


@dataclass(frozen=True, slots=True)
class Phrase:
    start: int  # in the plain text
    end: int
    read: Reader
    form: Literal["weekday", "day", "calendar", "relative"] = "relative"  # a "day" lacks its month
    weak: bool = False


Rule = Callable[[re.Match[str], Plain, bool], Phrase | None]
_RULES: list[tuple[re.Pattern[str], Rule]] = []


def find_phrases(plain: Plain, asked: bool) -> Iterator[Phrase]:
    """Every candidate, overlapping ones included."""
    for pattern, rule in _RULES:
        for match in pattern.finditer(plain.text):
            if phrase := rule(match, plain, asked):
                yield phrase


def _rule(pattern: str) -> Callable[[Rule], Rule]:
    def register(rule: Rule) -> Rule:
        _RULES.append((re.compile(rf"\b(?:{pattern})\b"), rule))
        return rule

    return register


_MONTH_NAMES = [*MONTHS, "sept", *(month[:3] for month in MONTHS)]
_MONTH_NUMBERS = {month[:3]: number for number, month in enumerate(MONTHS, 1)}
_WEEKDAY_NUMBERS = {weekday[:3]: number for number, weekday in enumerate(WEEKDAYS)}
MONTH = any_of(" ".join(_MONTH_NAMES))
# After a month's whole name, a full stop ends the sentence.
_CLIPPED = rf"(?:{''.join(f'(?<!{month})' for month in MONTHS)}\.)?"
ORDINAL = r"(?:st|nd|rd|th)"
NOT_A_QUANTITY = rf"(?![:.]\d| ?(?:[ap]\.?m|oclock|ish)\b| ?%|[ -]{COUNTED})"
_WEEKDAY = f"(?P<weekday>{any_of(' '.join([*WEEKDAYS, *_WEEKDAY_NUMBERS]))})"
_DAY = rf"(?<![$£€#])(?<!\d[:./])(?P<day>\d\d?)(?P<ordinal>{ORDINAL})?"
_YEAR = (
    rf"(?:(?:,? |,|[-/]| of | in )(?P<year>(?:19|20) ?\d\d|(?:['’]|(?<=[-/]))\d\d|(?<= )(?:2[5-9]|[3-9]\d)$)"
    rf"\b{NOT_A_QUANTITY}"
    r"|,? (?:of )?(?P<which_year>this|next|last) year)?"
)
_AHEAD = {"last": -1, "previous": -1, "this": 0, "the": 0, "next": 1, "following": 1}
_UNIT = r"(?P<unit>day|night|week|fortnight|month|year)s?"
PERIOD = rf"(?P<count>\d{{1,3}}|a couple of|a couple|an?) (?:more )?{_UNIT}(?: and (?P<days>\d|a) days?)?"

_ENDS = re.compile(PHRASE_ENDS)
_DATE_FOLLOWS = re.compile(
    rf"\b{any_of('on for from until till til by before after of to starting since between')} $"
)
_COUNTS_SOMETHING = re.compile(
    r"[ -]"
    + any_of(
        """1 floor street st avenue ave road rd row class option choice time birthday anniversary place
        attempt try line item result grade century edition available thing person night day week of"""
    )
    + r"\b(?![:.]\d| ?[ap]m| of (?:july|the month))"
)


def period(match: re.Match[str]) -> relativedelta:
    count = int(match["count"]) if match["count"].isdigit() else 2 if "couple" in match["count"] else 1
    days = int((match["days"] or "0").replace("a", "1"))
    if match["unit"] in ("month", "year"):
        return relativedelta(months=count * (12 if match["unit"] == "year" else 1), days=days)
    return relativedelta(
        days=count * {"day": 1, "night": 1, "week": 7, "fortnight": 14}[match["unit"]] + days
    )


def _month(name: str) -> int:
    return _MONTH_NUMBERS[name[:3]]


def _weekday(match: re.Match[str]) -> int:
    return _WEEKDAY_NUMBERS[match["weekday"][:3]]


def _year(match: re.Match[str], view: Viewpoint) -> int | None:
    if match["which_year"]:
        return view.today.year + _AHEAD[match["which_year"]]
    digits = re.sub(r"\D", "", match["year"] or "")
    is_clock = view.direction == "future" and digits in ("1900", "1915", "1930", "1945")
    return view.full_year(digits) if digits and not is_clock else None


_NEARBY = {
    "day after tomorrow": 2,
    "day before yesterday": -2,
    "tomorrow": 1,
    "2moro": 1,
    "2morrow": 1,
    "yesterday": -1,
    "last night": -1,
}


@_rule(
    rf"(?<!the )last night|(?:the )?(?P<name>{'|'.join(name for name in _NEARBY if name != 'last night')})"
    r"|today|tonight|2day|2nite|this (?:morning|afternoon|evening|lunchtime)"
)
def _near_today(match: re.Match[str], plain: Plain, asked: bool) -> Phrase:
    days = _NEARBY.get(match["name"] or match[0], 0)
    return Phrase(*match.span(), lambda view: [view.today + timedelta(days)])


@_rule(r"now|asap|as soon as possible|right away|straight away")
def _at_once(match: re.Match[str], plain: Plain, asked: bool) -> Phrase | None:
    if not asked or not plain.after(match.end(), _ENDS):
        return None
    return Phrase(*match.span(), lambda view: [view.today], weak=True)


@_rule(r"(?:the )?(?:(?P<same>same)|next|following) (?:day|morning|evening|night)|the (?:day|morning) after")
def _day_after_anchor(match: re.Match[str], plain: Plain, asked: bool) -> Phrase:
    def read(view: Viewpoint) -> list[date]:
        if match["same"] and not (view.anchor or asked):
            return []  # the day is to stay as it is
        return [(view.anchor or view.today) + timedelta(0 if match["same"] else 1)]

    return Phrase(*match.span(), read, weak=not asked)


@_rule(
    rf"(?:(?P<ahead>in |after )(?:about |around |roughly |exactly |another )?)?{PERIOD}"
    r"(?:['’]? (?P<way>time|(?:away )?from now|ago|later|after that|afterwards))?"
)
def _period_away(match: re.Match[str], plain: Plain, asked: bool) -> Phrase | None:
    if not match["ahead"] and match["way"] in (None, "time"):
        return None
    shift = -period(match) if match["way"] == "ago" else period(match)
    follows = match["ahead"] == "after " or match["way"] in ("later", "after that", "afterwards")
    return Phrase(*match.span(), lambda view: [((follows and view.anchor) or view.today) + shift])


_SHORT_WEEKDAY_CUE = re.compile(
    r" ?\.?,? (?:\d|the \d|(?:at|@) \d|morning|afternoon|evening|night|lunch)|"
    rf" ?(?:-|to|till|until) ?{any_of(' '.join(_WEEKDAY_NUMBERS))}\b"
)
_ALSO_WORDS = ("sat", "sun", "wed", "mon", "thu")
_SUBJECT = re.compile(r"\b(?:i|we|he|she|they|you|be|been|were|was|the|us|get|got|name is|mr|ms|mrs) $")
_RANGE_SO_FAR = re.compile(rf"\b{_WEEKDAY} ?(?:-|or|and) ?$")


@_rule(
    r"(?:(?P<which>this coming|the coming|coming|this past|this|next|last|the following|following) "
    r"|(?P<week_first>this|next|last) week,? (?:on )?)?"
    rf"{_WEEKDAY}"
    r"(?:,? (?:of |in )?(?P<week>this|next|last) week"
    r"| (?P<later>after next|week|fortnight)| (?P<next>next$))?"
)
def _named_weekday(match: re.Match[str], plain: Plain, asked: bool) -> Phrase | None:
    bare = match[0] == match["weekday"]
    if bare and match[0] in _ALSO_WORDS and not _is_short_weekday(match, plain, asked):
        return None
    weekday, which, week = (
        _weekday(match),
        match["which"] or match["next"],
        match["week"] or match["week_first"],
    )

    def read(view: Viewpoint) -> list[date]:
        if week:
            day = view.in_week(weekday, _AHEAD[week])
            # Said at the weekend, "this week" is the one about to start.
            begun = week == "this" and day < view.today and view.today.weekday() >= 5 and view.step > 0
            return [day + WEEK if begun else day]
        if match["later"]:
            coming = view.first_weekday(weekday, view.today + timedelta(1))
            return [coming + WEEK * (2 if match["later"] == "fortnight" else 1)]
        if which in ("last", "this past"):
            return [view.first_weekday(weekday, view.today - timedelta(1), -1)]
        if which == "this":
            return [view.first_weekday(weekday, view.today, view.step)]
        if which and "following" in which and not view.anchor:
            return [view.in_week(weekday, 1)]
        return view.next_weekday(weekday) if which == "next" else view.weekday(weekday)[: 1 if which else 2]

    # "Frida" is one slip from Friday, and somebody's name.
    typed = plain.typed(*match.span()).lower()
    doubtful = bare and not asked and len(typed) >= 5 and typed != match[0] and not typed.endswith("y")
    return Phrase(
        *match.span(), read, "weekday", weak=doubtful and len(typed) <= len(match[0]) and typed != "thurs"
    )


def _is_short_weekday(match: re.Match[str], plain: Plain, asked: bool) -> bool:
    if plain.before(match.start(), _SUBJECT):
        return False
    if plain.after(match.end(), _SHORT_WEEKDAY_CUE) or plain.before(match.start(), _RANGE_SO_FAR):
        return True
    return bool((asked or plain.before(match.start(), _DATE_FOLLOWS)) and plain.after(match.end(), _ENDS))


_WEEKS_AHEAD = r"(?:in (?P<weeks>\d\d?|a) weeks?(?:['’]? time)?|(?:in |of )?(?:the )?week after next)"


@_rule(rf"{_WEEKS_AHEAD},? (?:on )?(?:an? |the )?{_WEEKDAY}")
@_rule(rf"{_WEEKDAY},? {_WEEKS_AHEAD}")
def _weekday_weeks_ahead(match: re.Match[str], plain: Plain, asked: bool) -> Phrase:
    weeks = int((match["weeks"] or "2").replace("a", "1"))
    return Phrase(*match.span(), lambda view: [view.in_week(_weekday(match), weeks)])


@_rule(rf"(?P<count>[1-9]) {_WEEKDAY}s from (?:now|today)")
def _weekdays_from_now(match: re.Match[str], plain: Plain, asked: bool) -> Phrase:
    later = WEEK * (int(match["count"]) - 1)
    return Phrase(
        *match.span(), lambda view: [view.first_weekday(_weekday(match), view.today + timedelta(1)) + later]
    )


@_rule(r"(?:the )?(?:end|last day) of (?P<which>this|next|the) year")
def _end_of_year(match: re.Match[str], plain: Plain, asked: bool) -> Phrase:
    return Phrase(*match.span(), lambda view: [date(view.today.year + _AHEAD[match["which"]], 12, 31)])


@_rule(r"(?P<day>today|tomorrow) week")
def _week_after_near_day(match: re.Match[str], plain: Plain, asked: bool) -> Phrase:
    return Phrase(*match.span(), lambda view: [view.today + WEEK + timedelta(match["day"] == "tomorrow")])


@_rule(r"(?P<which>this coming|this|next|last|the) weekend")
def _weekend(match: re.Match[str], plain: Plain, asked: bool) -> Phrase:
    def read(view: Viewpoint) -> list[date]:
        saturday = view.in_week(5, _AHEAD.get(match["which"], 0))
        return view.plausible([saturday, saturday + timedelta(1)])

    return Phrase(*match.span(), read, weak=match["which"] == "the" and not asked)


_STREET = re.compile(rf" {any_of('street st road rd avenue ave lane close terrace crescent square')}\b")
_FOR = re.compile(r"\b(?:for|of) $")
_DAY_NEXT = re.compile(rf"(?<=[a-z]) {_DAY}\b{NOT_A_QUANTITY}")
_MAY_AS_VERB = re.compile(r" (?:i|we|you|be|have|need|not|want|come|also|join|as)\b")


@_rule(rf"(?:the )?{_DAY}(?: day)?(?: of |[ /-]|)(?P<month>{MONTH}){_YEAR}")
@_rule(rf"(?P<month>{MONTH}){_CLIPPED}(?: the |[ /-]|){_DAY}\b{NOT_A_QUANTITY}{_YEAR}")
def _day_and_month(match: re.Match[str], plain: Plain, asked: bool) -> Phrase | None:
    if match[0].endswith("may") and not match["ordinal"] and "of" not in match[0]:
        capital = plain.typed(*match.span("month"))[0].isupper()
        if (verb := plain.after(match.end(), _MAY_AS_VERB)) and not (
            capital and verb[0] not in (" i", " we")
        ):
            return None
    month, day = _month(match["month"]), int(match["day"])
    if day > 39 or plain.after(match.end(), _STREET):
        return None
    # In "for 12 July 3" the 12 counts something else.
    if (
        not match["ordinal"]
        and match.start("day") < match.start("month")
        and plain.before(match.start(), _FOR)
        and plain.after(match.end("month"), _DAY_NEXT)
    ):
        return None
    return Phrase(*match.span(), lambda view: view.day_of_year(month, day, _year(match, view)), "calendar")


@_rule(rf"(?:the )?{_DAY} (?:day )?(?:of )?(?P<which>this|next|last|the following|the next|the) month")
@_rule(rf"(?P<which>this|next|last) month,? (?:on )?the {_DAY}")
def _day_of_nearby_month(match: re.Match[str], plain: Plain, asked: bool) -> Phrase | None:
    if not match["ordinal"] and " of " not in match[0]:
        return None

    def read(view: Viewpoint) -> list[date]:
        if match["which"] == "the":
            return view.day_of_month(int(match["day"]))
        month = view.today + relativedelta(months=_AHEAD[match["which"].split()[-1]])
        return existing(month.year, month.month, int(match["day"]))

    return Phrase(*match.span(), read, "calendar")


@_rule(
    rf"(?:the )?(?:(?P<nth>[1-4]){ORDINAL} {_WEEKDAY}"
    rf"|last (?P<last>{'|'.join(WEEKDAYS)})|end|last day)"
    rf" (?:of|in) (?:(?P<month>{MONTH})|(?P<which>this|next|the) month)"
)
def _place_in_month(match: re.Match[str], plain: Plain, asked: bool) -> Phrase:
    def within(month: date) -> list[date]:
        if match["nth"]:
            return [Viewpoint.first_weekday(_weekday(match), month) + WEEK * (int(match["nth"]) - 1)]
        last = month + relativedelta(day=31)
        return [Viewpoint.first_weekday(WEEKDAYS.index(match["last"]), last, -1) if match["last"] else last]

    def read(view: Viewpoint) -> list[date]:
        if match["month"]:
            return view.yearly(lambda year: within(date(year, _month(match["month"]), 1)))
        return within(view.today + relativedelta(months=_AHEAD[match["which"]], day=1))

    return Phrase(*match.span(), read, "calendar")


_AFTER_WEEKDAY = re.compile(rf"\b{_WEEKDAY}\.?,? $")
_ONLY_A_DAY = re.compile(r"(?:(?:on|maybe|ok|um|make it),? )?\d\d?(?:th)?(?:,? (?:please|thanks))?[.!?]?")
_ON = re.compile(r"\b(?:on|until|till|date (?:to|is)|\d(?:st|nd|rd|th) to) $")
_IS_FREE = re.compile(r"\bis the \d\d?(?:st|nd|rd|th) (?:available|free|possible|open)\b")


@_rule(rf"(?P<the>the )?{_DAY}\b{NOT_A_QUANTITY}")
def _day_alone(match: re.Match[str], plain: Plain, asked: bool) -> Phrase | None:
    day, start, end = int(match["day"]), *match.span()
    if not 1 <= day <= 31 or not (match["ordinal"] or match["the"] or asked or day > 12):
        return None
    ends, with_weekday = plain.after(end, _ENDS), plain.before(start, _AFTER_WEEKDAY)
    alone = asked and _ONLY_A_DAY.fullmatch(plain.text)
    weak = False
    if not match["ordinal"]:
        cued = (with_weekday and day > 12) or (match["the"] and (asked or plain.before(start, _ON)))
        if not (alone or (cued and ends)) or plain.text[end : end + 1] in ("/", ":"):
            return None
        weak = not (asked or with_weekday)
    elif day > 3 and _IS_FREE.match(plain.text, max(0, start - len("is "))):
        weak = not asked
    elif plain.after(end, _COUNTS_SOMETHING) or not (ends or (match["the"] and plain.before(start, _ON))):
        return None
    elif not (asked or with_weekday or plain.before(start, _DATE_FOLLOWS)):
        # "The second" and "first, ..." are far more often not dates.
        if plain.is_spelled(match.start("day")) and day <= 10 and (day <= 3 or not match["the"]):
            return None
        weak = day <= 3 or not match["the"]
    elif day <= 3 and plain.is_spelled(match.start("day")) and not (match["the"] or with_weekday or alone):
        return None
    return Phrase(start, end, lambda view: view.day_of_month(day), "day", weak)


@_rule(
    r"(?<![\d-]-)(?P<year>[12]\d{3})(?P<mark>[-/.])(?P<month>\d\d?)(?P=mark)(?P<day>\d\d?)(?!-\d)(?:t\d\d)?"
)
def _iso(match: re.Match[str], plain: Plain, asked: bool) -> Phrase:
    found = existing(int(match["year"]), int(match["month"]), int(match["day"]))
    return Phrase(match.start(), match.end("day"), lambda view: found, "calendar")


@_rule(
    r"(?<![$£€#+])(?<!\d[/.:])(?<!\d\d\d-)(?P<first>\d\d?)(?P<mark>[-/. ])(?P<second>\d\d?)"
    rf"(?:(?P=mark)(?P<year>(?:19|20)?\d\d))?\b(?![/.]\d)(?!-\d\d\b(?![/.])){NOT_A_QUANTITY}"
)
def _numeric(match: re.Match[str], plain: Plain, asked: bool) -> Phrase | None:
    first, second, mark, digits = int(match["first"]), int(match["second"]), match["mark"], match["year"]
    if max(first, second) > (39 if digits else 31) or not min(first, second):
        return None
    if not digits and min(first, second) > 12:  # a score
        return None
    if mark == " " and not (asked and len(digits or "") == 4):
        return None
    if not digits and _is_fraction(match, plain):
        return None
    if not digits:
        padded = len(match["second"]) == 2 and second <= 12 and match[0] == plain.text.rstrip(".!")
        if (mark != "/" and not (asked and padded)) or (match[0] in ("24/7", "1/2") and not asked):
            return None

    def read(view: Viewpoint) -> list[date]:
        year = view.full_year(digits) if digits else None
        day_first, month_first = view.day_of_year(second, first, year), view.day_of_year(first, second, year)
        if mark == "." and day_first:  # nobody who puts the month first writes dots
            return day_first
        readings = view.plausible(list(dict.fromkeys(day_first + month_first)))
        if digits or view.direction != "future":
            return readings
        soon = [day for day in readings if (day - view.today).days <= 31]
        return soon if soon and (max(readings) - view.today).days > 183 else readings

    cued = asked or digits or len(match[0]) > 3 or plain.before(match.start(), _DATE_FOLLOWS)
    return Phrase(*match.span(), read, "calendar", weak=not cued)


_SLASHED = re.compile(SLASHED)
_WHOLE_NUMBER = re.compile(r"(?<!for )(?<!of )(?<!at )(?<![\w:.])\d{1,3}(?: and)?[ -]$")
_OF_A = re.compile(r" of an? ")


def _is_fraction(match: re.Match[str], plain: Plain) -> bool:
    """As in "1 3/4", "3/4 inch" and "3/4 of an hour"."""
    start, end = match.span()
    in_use = plain.before(start, _WHOLE_NUMBER) or plain.after(end, _OF_A) or has_unit(plain, end)
    return bool(_SLASHED.fullmatch(match[0]) and in_use)


_PRAISE = re.compile(r"\b(?:merry|happy|sounds|is|thats|all|very|looks) $")


@_rule(rf"(?P<name>{'|'.join(NAMED_DAYS)}){_YEAR}")
def _named_day(match: re.Match[str], plain: Plain, asked: bool) -> Phrase | None:
    # "The Christmas menu" names no day.
    if plain.before(match.start(), _PRAISE) or not (" " in match[0] or plain.after(match.end(), _ENDS)):
        return None
    in_year = next(day for name, day in NAMED_DAYS.items() if re.fullmatch(name, match["name"]))

    def read(view: Viewpoint) -> list[date]:
        year = _year(match, view)
        return [in_year(year)] if year else view.yearly(lambda year: [in_year(year)])

    return Phrase(*match.span(), read, "calendar")
