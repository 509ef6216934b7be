"""Signs of urgency that a sentence embedding blurs: the clock, tense, and who is asked to do what."""

from __future__ import annotations

import re

from sample_services.assistant.focus.triage.questions import is_question
from sample_services.assistant.focus.triage.sentences import around, clauses, either, plain, sentences
from sample_services.assistant.focus.triage.timing import Moment

_KINDS = {
    "at once": r"""asap as_soon_as immediately right_away straight_away right_now at_once urgent\w* emergency
        hurry quick(?:ly)? now sos cant_wait(?!_(?:for|to))""",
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
    return found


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
