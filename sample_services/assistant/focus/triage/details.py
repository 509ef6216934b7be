"""A message's event, place, likes and requests. Each is a stretch of its own words."""

from __future__ import annotations

import re
from collections.abc import Iterator

from sample_services.assistant.focus.triage.sentences import clauses, either, plain
from sample_services.assistant.focus.triage.timing import Moment
from sample_services.assistant.focus.triage.verdict import Detail, DetailKind

_GATHERING = either(
    """meeting meet-?up catch-?up get-together appointment interview briefing debrief stand-?up conference
    seminar workshop webinar lecture lesson tutorial presentation assembly exam examination quiz viva
    graduation ceremony rehearsal audition recital concert gig festival party wedding funeral christening
    anniversary birthday reunion celebration barbecue bbq picnic banquet gala fundraiser tasting inspection
    audit appraisal training session tournament marathon trip excursion holiday vacation flight deadline
    sleepover playdate check-?up viewing launch exhibition hearing detention prom retreat induction
    parents['’]?_evening open_(?:day|evening|house) sports_day school_run (?:leaving|christmas|work|staff)_do
    (?:book|supper|chess|film)_(?:club|group) (?:quiz|movie|film|games?|date|curry|pub)_night office_hours
    baby_shower housewarming (?:fire_)?drill evacuation"""
)
_OCCASION = either(
    """dinner lunch breakfast brunch supper drinks reservation booking delivery shift football tennis yoga
    swimming ballet cinema pick-?up hike camping climbing bowling karaoke"""
)
# These are as often verbs or things, so they count only after a word such as "the" or "for".
_AMBIGUOUS = either(
    """call class test match game show play talk visit fair race practice practical review coffee drink walk
    run film movie meal scan operation demo tour panel service event"""
)
_ARTICLE = either("a an the my your our his her their this that")
_MODIFIER = either(
    r"""staff team board parents?['’]? governors['’]? family school class work client department budget
    project birthday anniversary retirement engagement leaving surprise dinner lunch christmas summer autumn
    spring winter wine job dental dentist doctor['’]?s? hospital vet field site away home mock final driving
    maths? english science history biology chemistry physics french music piano choir dance art pottery
    cookery football rugby netball tennis swimming yoga health hygiene safety fire evening morning late early
    night video phone zoom business sales planning revision charity pub book product dress fish meat veg"""
)
_EVENTS = (
    re.compile(
        rf"\b(?P<words>(?:{_MODIFIER} ){{0,2}}{_GATHERING}s?(?: {_GATHERING})?)\b(?! (?:room|hall|cake))",
        re.I,
    ),
    re.compile(rf"\b(?P<words>(?:{_MODIFIER} ){{1,2}}(?:{_OCCASION}|{_AMBIGUOUS}))\b", re.I),
    re.compile(
        rf"\b(?<!since )(?<!after )(?<!before )(?<!packed )(?P<words>{_OCCASION})\b(?! (?:system|money|box"
        r"|menu|driver|van))",
        re.I,
    ),
    re.compile(
        rf"(?:\b(?:{_ARTICLE}|for|quick)|['’]s) (?P<words>{_AMBIGUOUS})\b(?! (?:machine|list|results?|me))",
        re.I,
    ),
)

_VENUE = either(
    """room hall office library lab laboratory classroom canteen cafeteria gym studio theatre theater cinema
    auditorium boardroom staffroom lobby reception corridor playground yard field pitch court pool campus
    school college university nursery kitchen cellar basement bar pub cafe café restaurant bistro bakery hotel
    shop store supermarket market mall bank pharmacy hospital clinic surgery dentist vet vets garage station
    airport terminal platform gate entrance door desk park beach lake garden terrace patio museum gallery
    church stadium arena club centre center house flat apartment place building warehouse venue square street
    road lane avenue bridge farm vineyard harbour dock bay stop a&e car_park foyer annexe ward storeroom
    stockroom pantry bathroom toilets? garage attic loft rooftop roof courtyard allotment cabin cottage
    campsite hostel lodge resort spa salon diner canteen brewery winery deli butchers pizzeria factory depot
    workshop headquarters hq branch site lounge suite pavilion marquee chapel cathedral temple mosque
    synagogue zoo aquarium castle harbor marina pier river coast woods forest mountains motorway highway
    junction town village downtown rink tower wing block"""
)
_NOT_A_MODIFIER = either(
    "and or to of for in at on with is are was by from but i you we it so if first same no"
)
_LEADS = either("at in to into outside inside near behind from on by visit visiting try book booked")
_NAME = r"[A-ZÀ-Þ][\w'’&-]*"
_PLACES = (
    re.compile(
        r"\b(?P<words>(?:room|lab|hall|studio|gate|platform|terminal|building) [A-Z]?\d+[A-Z]?)\b", re.I
    ),
    re.compile(
        rf"\b(?i:at|in|outside|near|visit|visiting|(?P<towards>to)) (?P<words>(?:the |\d+ )?(?!I\b){_NAME}"
        rf"(?: (?:(?:of|and|&|de|la|del) )?(?!I\b){_NAME}){{0,3}}(?: {_VENUE}\b)?)"
    ),
    re.compile(rf"\b(?P<words>(?:\d+ )?(?:{_NAME} ){{1,2}}(?:Street|Road|Lane|Avenue|Square))\b"),
    re.compile(
        rf"\b{_LEADS} (?P<words>(?:{_ARTICLE} "
        rf"(?:(?!{_NOT_A_MODIFIER} )[\w'’-]+ ){{0,2}})?{_VENUE}(?: {_VENUE})?)\b"
        r"(?!['’]s| (?:list|hours|menu|term|trip|run|holidays?))",
        re.I,
    ),
    re.compile(r"\b(?:at|to|round) (?P<words>mine|ours|yours)\b", re.I),
    re.compile(rf"\b{_LEADS} (?P<words>(?:(?:my|your|our) )?\w+['’]s (?:\w+ )?{_VENUE})\b", re.I),
    # "The kitchen is flooding": where something is happening.
    re.compile(
        rf"\b(?P<words>(?:the|your|our) (?:\w+ )?{_VENUE})(?:['’]s| is| has) (?:been |completely )?"
        r"(?:flood\w+|on fire|full of|locked|evacuated|closed)",
        re.I,
    ),
)
_TRAVEL = re.compile(
    r"\b(?:go|going|went|come|coming|mov\w+|trip|fl[iy]\w*|train|driv\w+|off|been|get|head\w*"
    r"|travel\w*|way|lift)"
    r" (?:\w+ )?$",
    re.IGNORECASE,
)
_NO_PLACE = re.compile(
    r"(?i)(?:the )?(?:jan|feb|mar|apr|may|jun|jul|aug|sept?|oct|nov|dec|(?:janu|febru)ary|march"
    r"|april|june|july"
    r"|august|(?:septem|octo|novem|decem)ber|christmas|easter|english|french|spanish|german|maths?"
    r"|year|[a-z]{1,3})\b"
    r"(?! [A-Za-z])"
)

_THING = r"(?P<words>(?!(?:you|it|that|to|this|them|how|what)\b)\w.{1,60}?)(?= but | and (?:i|we)\b|\W*$)"
_I = r"(?:\b(?:i|we)|^\s*but) (?:really |absolutely |just |do |also )?"
_TASTES: tuple[tuple[DetailKind, str], ...] = (
    (
        "dislike",
        rf"{_I}(?:hate|dislike|can['’]?t stand|do(?:n['’]?t| not) (?:really )?(?:like|eat|enjoy)) {_THING}",
    ),
    ("dislike", rf"\bi(?:['’]?m| am) not (?:a (?:big |huge )?fan of|keen on|into) {_THING}"),
    ("like", rf"{_I}(?:love|like|adore|enjoy|prefer) {_THING}"),
    (
        "like",
        r"\b(?:i(?:['’]?m| am) (?:a (?:big |huge )?fan of|really into)"
        rf"|my favou?rite [\w ]{{1,20}}? (?:is|are)) {_THING}",
    ),
    (
        "other",
        r"\bi(?:['’]?m| am|['’]ve gone) (?P<words>allergic to [\w ]{2,40}|vegan|vegetarian|coeliac|celiac)",
    ),
)
_REQUEST = re.compile(
    r"\b(?:(?:can|could|would|will) (?:you|u) (?:please |possibly |be able to |mind )?(?!like"
    r"|believe|be |ever)"
    r"|(?:please|pls) (?!can|could)|need you to "
    r"|(?:don['’]?t forget|remember) to )(?P<words>[a-z].{3,120}?)\W*$",
    re.IGNORECASE,
)
_INVITES = re.compile(
    r"\b"
    + either(
        r"""(?:you|u)_(?:\w+_)?(?:free|available|around|up_for|busy) availability fancy join_(?:us|me)
        meet(?:_up)? catch_up get_together hang_out
        (?:want_to|like_to|can_you|could_you|will_you)_(?:come|go|grab|attend|make_it)
        (?:shall|can|could|should)_(?:we|i)_(?:go|do|have|grab|get|talk|chat|speak)
        (?:shall|can|could|should)_(?:we|i)_(?:discuss|come|see_you|visit|move|make_it)
        (?:have|got|spare)_(?:some_|any_)?(?:time|a_slot|\w+_minutes|an_hour) (?:how|what)_about suits?_you
        work_for_you you_coming reschedule (?:arrange|schedule|set_up)_an?"""
    )
    + r"\b"
)
_ASKS_OF_THE_PAST = re.compile(r"\b(?:did|have|were) you\b|\bhow (?:was|did|were)\b")


def is_invitation(text: str, moments: list[Moment]) -> bool:
    words = plain(text)
    if _ASKS_OF_THE_PAST.search(words) or (moments and all(each.standing == "past" for each in moments)):
        return False
    event = find_event(text)
    # "Dinner on Saturday?"
    is_bare = event is not None and any(
        text[start:end].strip().startswith(event) and "?" in text[start:end] for start, end in clauses(text)
    )
    return is_bare or bool(_INVITES.search(words))


def find_event(text: str) -> str | None:
    return next((match["words"] for pattern in _EVENTS if (match := pattern.search(text))), None)


def find_place(text: str, moments: list[Moment]) -> str | None:
    for moment in moments:  # so that "in Leeds on Friday" and "in March" give no day or month as a place
        text = text[: moment.start] + "|" * (moment.end - moment.start) + text[moment.end :]
    shouted = text.isupper()
    for pattern in _PLACES:
        for match in pattern.finditer(text):
            words = match["words"]
            if pattern is _PLACES[1]:
                is_person = match["towards"] and not _TRAVEL.search(text[: match.start()])
                is_owner = re.search(r"['’]s$", words) and find_event(text[match.end() : match.end() + 16])
                if shouted or is_person or is_owner or _NO_PLACE.match(words):
                    continue
            return words
    return None


def find_details(text: str) -> tuple[Detail, ...]:
    return tuple(dict.fromkeys(d for start, end in clauses(text) for d in _details(text[start:end])))[:8]


def _details(clause: str) -> Iterator[Detail]:
    for kind, pattern in _TASTES:
        if (match := re.search(pattern, clause, re.IGNORECASE)) and "?" not in clause:
            yield Detail(kind, match["words"].strip())
            return
    if match := _REQUEST.search(clause):
        yield Detail("request", match["words"])
