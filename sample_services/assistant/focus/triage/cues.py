"""Signs of urgency that a sentence embedding blurs: the clock, tense, and who is asked to do what."""

from __future__ import annotations

import re

from sample_services.assistant.focus.triage.questions import is_question
from sample_services.assistant.focus.triage.sentences import around, clauses, either, plain, sentences
from sample_services.assistant.focus.triage.timing import Moment

_KINDS = {
    "at once": r"""asap as_soon_as immediately right_away straight_away right_now at_once urgent\w* emergency
        hurry quickly sos cant_wait(?!_(?:for|to))""",
    "now": "now quick",
    "under way": r"""about_to waiting waits? is_here are_here
        (?:im|were|we_are|i_am|hes|shes|theyre)_(?:here|outside|at|in|on|stuck|standing|stood)
        has_(?:just_)?(?:arrived|turned_up) on_hold on_the_(?:phone|line|way) on_(?:his|her|their|my|our)_way
        queu\w+ as_we_speak currently at_the_(?:door|gate|desk|till|counter|checkout) downstairs in_reception
        asking_for wants?_(?:to_(?:know|see|speak)|a_word) any_(?:minute|second|moment) shortly
        in_a_(?:bit|sec|minute) boarding loading starting started already
        still_(?:not|no|hasnt|havent|isnt)""",
    "this day": r"""later(?!_(?:this|in)) after_(?:work|school|lunch|break|class) lunchtime
        before_(?:service|lunch|you_(?:go|leave)) first_thing on_(?:my|the|your)_way_(?:home|back)
        next_(?:lesson|period) in_the_morning before_(?:they|it|we|the_\w+)_(?:close|shut|open|start|leave)s?
        last_minute short_notice""",
    "harm": r"""smok\w+ fire flames? burning gas fumes smell\w* spark\w* leak\w* flood\w* burst water dripping
        bleed\w* blood breath\w* unconscious collaps\w+ faint\w* seizure chok\w+ swell\w* swollen allerg\w+
        rash chest dizzy fever temperature vomit\w* throwing_up sick hurt injur\w+ fall(?:en)? pain pills
        tablets ambulance hospital a&e police accident crash\w* stolen missing alarm unsafe scared throat""",
    "fault": r"""down broken? offline error\w* fail\w+ dead died stuck locked lost wrong declined bounced
        blocked wont cant cannot isnt hasnt havent not_working stopped run_out out_of no_one nobody cancell?ed
        late forgot\w* accidentally by_mistake short without keeps""",
    "cut-off": r"""deadline due closes? closing shuts? expires? cut-off lapses? unless otherwise
        or_(?:we|i|they|the|it) last_chance before by""",
    "can wait": r"""no_(?:rush|hurry|deadline|pressure) not_(?:urgent|pressing|for_today)
        nothing_(?:urgent|pressing) whenever at_some_(?:point|stage) some_?time some_?day one_day eventually
        one_of_these_days when_you_(?:get|have)_(?:a|the|some) take_your_time at_your_leisure low_priority
        can_wait plenty_of_time (?:not|isnt|arent)_(?:\w+_){0,3}(?:until|till) in_general for_future ever
        just_curious""",
    "settled": r"""false_alarm never_?mind ignore scrap_that disregard sorted fixed mended resolved
        all_(?:good|fine|clear|ok) no_need (?:dont|no_longer)_need nothing_(?:\w+_){0,3}(?:do|needed)
        no_action panic_over averted back_(?:on|up|to_normal)
        (?:fine|ok|okay|better|home|working)_(?:now|again) turned_out found phew after_all recovered safely
        handled dealt_with""",
    "joke": r"""lol haha\w* lmao omg jk literally dying_to kill(?:ing)?_me meme hilarious funny cute\w*
        obsessed gossip [😂🤣😅😜😍]""",
    "advert": r"""\d+%_off percent_off sale offers? discount\w* deals? click subscribe unsubscribe claim prize
        win won voucher promo\w* exclusive limited shop_now dont_miss upgrade free_(?:trial|gift|delivery)""",
    "kind words": r"""thanks? thank_you congrat\w+ well_done good_luck best_of_luck enjoy\w* hope love[ds]?
        lovely great amazing brilliant wonderful beautiful delicious happy proud best gorgeous fantastic""",
    "summons": r"""(?:call|ring|phone|text)_(?:me|us|back) pick_up(?=\W*$) answer_(?:me|your) need_you
        where_are_you are_you_(?:nearly|close|far|coming|on_your|joining|ok|safe) have_you_left
        come_(?:here|down|up|quick\w*|home) get_(?:here|over|down) did_you_forget expect_you should_i shall_i
        do_we what_do_i""",
    "security": r"""scam hacked phish\w+ fraud\w* password sign-in breach\w* recalled intruder break-in
        broken_into fight\w* threat\w* weapon (?:a|with)_knife following_me rats? mice cockroach\w* tow\w*
        clamp\w*""",
    "absence": r"""(?:wont|cant|cannot|not_going_to)_(?:make_it|come_in|be_in|get_in|manage|cover) off_sick
        (?:called|rung|phoned)_in cover\w* short-staffed no-show
        (?:hasnt|havent|not)_(?:turned|shown|arrived|come)""",
    "general": r"""do_you_(?:do|sell|offer|take|cater|ever|still|like|know_a|have_a|charge) recommend\w*
        suggest\w* favou?rite opinion thoughts think_(?:of|about) recipe how_(?:was|is|are|did|do_you|much_do)
        hows have_you_(?:ever|tried|read|heard|watched|been) usually normally interested_in
        thinking_(?:of|about)""",
    "for the record": r"""fyi attached for_(?:your_)?(?:records|reference|info\w*) newsletter
        minutes_(?:are|from) dispatched delivered received approved completed successfully as_usual""",
    "memory": r"remember_(?:when|that|the) used_to years? once dreamt",
    "bidding": r"""please need needs needed must have_to has_to youll_have dont_forget remember_to make_sure
        let_me_know call_me ring_me (?:can|could|would|will)_(?:you|someone|anyone)""",
}
_CUES = {name: re.compile(rf"(?<!\w){either(words)}(?!\w)") for name, words in _KINDS.items()}
_ORDER = re.compile(
    r"\W*(?:(?:please|just|so|and|but) )*"
    + either(
        "call ring phone text come get bring send pick collect grab tell check confirm reply sign "
        "meet take stop dont"
    )
    + r"\b"
)
_REPORT = re.compile(r"\b(?:was|were|had|went|saw|came|got|took|made|heard|(?!need)[a-z]{3,}ed)\b")
_PAIRED = ("asks", "bidding", "fault", "harm", "at once", "under way", "cut-off")
_ALARMING = frozenset({"at once", "under way", "harm", "fault", "summons", "security", "absence"})
_CALMING = frozenset({"can wait", "settled", "joke", "advert"})
_LIFE = re.compile(
    r"\b"
    + either(
        r"""(?:not|isnt|stopped|cant|trouble|struggling_to)_breath\w+ unconscious unresponsive overdos\w+
        suicid\w+ (?:kill|hurt|harm)(?:ing)?_(?:my|him|her)self end_(?:it_all|my_life)
        want_to_be_(?:here|alive)_any_?more (?:cant|cannot)_(?:go_on|do_this_any_?more)(?=\s*(?:[.,!]|$))
        want_to_die anaphyla\w+ chest_pains? having_a_(?:stroke|seizure|heart_attack)
        (?:taken|took|swallowed)_(?:\w+_){1,4}(?:pills|tablets|bleach) smells?_(?:of_)?gas"""
    )
    + r"\b|^\W*(?:please )?(?:help|sos|emergency|urgent|999|911|112)(?: me| us)?(?: please)?\W*$"
)
_CONTEXTS = (
    "soon",
    "later only",
    "past only",
    "no time",
    "can wait",
    "settled",
    "joke",
    "advert",
    "under way",
)


def cues(text: str, moments: list[Moment]) -> set[str]:
    words = plain(text)
    found = {name for name, pattern in _CUES.items() if pattern.search(words)}
    if is_question(text):
        found.add("asks")
    if any(_ORDER.match(words[start:end]) for start, end in clauses(words)):
        found.add("bidding")
    standings = {moment.standing for moment in moments}
    if "soon" in standings or "this day" in found:
        found.add("soon")
    else:
        found.add("later only" if "later" in standings else "past only" if standings else "no time")
    found |= {
        f"{one} + {other}" for one in _PAIRED for other in _CONTEXTS if {one, other} <= found and one != other
    }
    for moment in moments:
        if moment.standing == "soon":
            found |= _beside(text, moment)
    if {"soon", "later"} <= standings:
        found.add("soon and later")
    return found | _overall(words, found)


def is_life_at_risk(text: str) -> bool:
    return bool(_LIFE.search(plain(text)))


def sounds_alarming(text: str) -> bool:
    return bool(cues(text, []) & _ALARMING)


def alarming_sentences(text: str) -> list[str]:
    """Pleasantries around them must not drown these. Only words such as "it's fixed" or "lol" may."""
    if cues(text, []) & _CALMING:
        return []
    return [
        sentence for start, end in sentences(text) if sounds_alarming(sentence := text[start:end].strip())
    ]


def is_alarm(text: str, moments: list[Moment]) -> bool:
    """What is never left to a statistical model: a life at risk, and a plain demand to act at once."""
    if is_life_at_risk(text):
        return True
    words, found = plain(text), cues(text, moments)
    is_demand = found & {"bidding", "summons"} and re.search(
        r"(?<!not )(?<!nothing )\b(?:asap|as soon as (?:possible|you)|urgent(?:ly)?|immediately|right away"
        r"|straight away|(?:come|call|ring|here|me) (?:right )?now|cant wait(?! (?:for|to)))\b",
        words,
    )
    return bool(is_demand) and not found & {*_CALMING, "later only"}


def _overall(words: str, found: set[str]) -> set[str]:
    """The balance of the cues, and which side has the last word: "it leaked, but it's fixed"."""

    def last(kinds: frozenset[str]) -> int:
        return max((match.end() for kind in kinds for match in _CUES[kind].finditer(words)), default=0)

    alarms, calms = len(found & _ALARMING), len(found & _CALMING)
    wants = bool(found & {"asks", "bidding", "summons"})
    pressed = bool(found & {"soon, asks", "soon, bidding", "soon, cut-off", "soon, fault"})
    signs = {
        f"{min(alarms, 3)} alarms, {'calmed' if calms else 'not calmed'}": True,
        "alarm last": calms and last(_ALARMING) > last(_CALMING),
        "calm last": alarms and last(_CALMING) > last(_ALARMING),
        "alarm and demand": alarms and not calms and found & {"bidding", "summons"},
        "only kind words": "kind words" in found and not (alarms or wants or pressed),
        "pressed": pressed and not calms,
        "soon, nothing wanted": "soon" in found and not (wants or alarms or pressed),
        "wanted, at no time": wants and not alarms and "soon" not in found,
        "all in the past": not wants and all(_REPORT.search(words[a:b]) for a, b in sentences(words)),
    }
    return {name for name, holds in signs.items() if holds}


def _beside(text: str, moment: Moment) -> set[str]:
    """What the clause that holds a near time does with it: "can you come today" or "it rained today"."""
    clause = text[slice(*around(clauses(text), moment.start))]
    words = plain(clause)
    found = {name for name in ("bidding", "cut-off", "fault", "kind words") if _CUES[name].search(words)}
    signs = {
        "asks": is_question(clause),
        "sentence asks": is_question(text[slice(*around(sentences(text), moment.start))]),
        "bidding": bool(_ORDER.match(words)),
        "report": bool(_REPORT.search(words)),
        "denied": bool(re.search(r"\b(?:not|no need|dont need|doesnt (?:have|need))\b", words)),
        "hour": moment.clock is not None,
    }
    return {f"soon, {name}" for name in found | {name for name, holds in signs.items() if holds}}
