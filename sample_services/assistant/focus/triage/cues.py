"""Signs of urgency that a sentence embedding blurs: the clock, tense, and who is asked to do what."""

from __future__ import annotations

import re

from sample_services.assistant.focus.triage.questions import is_question
from sample_services.assistant.focus.triage.sentences import around, clauses, either, plain, sentences
from sample_services.assistant.focus.triage.timing import Moment

_KINDS = {
    "at once": r"""asap as_soon_as immediate\w* right_away straight_away right_now at_once urgent\w* emergency
        hurry quickly sos cant_wait(?!_(?:for|to))(?!!) time[-\s](?:critical|sensitive) top_priority
        this_(?:minute|second|instant) earliest_opportunity""",
    "now": r"(?<!from\s)now(?!_(?:and|on|that)) quick(?!_(?:question|one|update))",
    "under way": r"""about_to waiting(?!_list) waits? (?:is|are|im|hes|shes|theyre|\w+s)_(?:here|outside)
        (?:im|we_are|i_am|hes|shes|theyre|is|are)_(?:all_)?(?:stuck|standing|stood|lined_up)
        has_(?:just_)?(?:arrived|turned_up) on_hold on_(?:the_(?:phone|line|call|way)|site|line_\w+)
        on_(?:his|her|their|my|our)_way queu\w+ as_we_speak downstairs in_reception
        at_(?:the|your)_(?:door|gate|desk|till|counter|checkout|barrier|pump) asking_(?:for|where|who|what|if)
        wants?_(?:to_(?:know|see|speak)|a_word) any_(?:minute|second|moment) shortly boarding loading
        in_a_(?:bit|sec|minute) (?:has|have|weve)_started starting still_(?:not|no|hasnt|havent|isnt|dont)""",
    "somewhere": r"(?:im|we_are|i_am)_(?:all_|still_)?(?:at|in|on|by)",
    "fresh": r"""(?:ive|weve|has|have|hes|shes|theyve|was|i)_just(?!_want) just_(?:now|realised|noticed|heard)
        keeps? still again since any_?more getting spreading climbing rising""",
    "this day": r"""later(?!_(?:this|in)) after_(?:work|school|lunch|break|class|(?:this|the_last)_lesson)
        lunchtime before_(?:service|lunch|(?:you|i)_(?:go|leave)) first_thing
        on_(?:my|the|your)_way_(?:home|back|in) next_(?:lesson|period) period_(?:\d|one|two|three|four|five)
        in_the_morning before_(?:they|it|we|the_\w+)_(?:close|shut|open|start|leave)s? last_minute
        (?:short|late)_notice at_(?:lunch|break) for_(?:tea|dinner|supper)(?=\W*$)
        in_(?:five|ten|fifteen|twenty|[1-5][05]|5)(?=\s*(?:[.,?!]|$)) the_next_(?:half_)?hour
        within_(?:\w+_)hours? \w+_more_(?:hours|minutes)""",
    "harm": r"""smok\w+ fire flames? burn\w* gas fumes smell\w* spark\w* leak\w* flood\w* burst dripping
        water(?!_bottle) overflow\w* pouring monoxide hissing buzzing beeping alarms? poison\w* acid arcing
        crash\w* accident stolen smashed unsafe police ambulance paramedics? hospital a&e defibrillator""",
    "illness": r"""bleed\w* blood breath\w* unconscious collaps\w+ faint\w* seizure fitting chok\w+ swell\w*
        swollen allerg\w+ rash chest dizzy fever temperature vomit\w* throwing_up sick hurt injur\w+
        fall(?:en)? pain pills tablets throat lips slurr\w+ floppy drowsy confused wheez\w+ numb inhaler
        epipen insulin swallowed contractions (?:hit|banged|bumped)_(?:his|her|my)_head pass(?:ed)?_out
        dose medication first_aid\w* scared frightened panic_attack crying""",
    "fault": r"""(?:is|are|went|gone|been|be|s|broken)_down broken? offline error\w* fail\w+ dead died stuck
        locked lock(?=_\w+_out) lost wrong declined bounced block(?:ed|ing) not_working stopped
        (?:run|ran|are|im)_out no_one nobody cancell?ed late forgot\w* accidentally by_mistake missing
        frozen expired reject\w+ snapped jammed""",
    "unable": "wont cant(?!_(?:wait|believe|stop)) cannot hasnt havent",
    "cut-off": r"""deadline due closes? closing shuts? expires? cut-off lapses? unless otherwise runs_out
        or_(?:we|i|they|the|it) last_(?:chance|day|call|orders) before by""",
    "can wait": r"""no_(?:rush|hurry|deadline|pressure|biggie|big_deal) zero_pressure
        (?:not|isnt|no_longer)_(?:that_|very_|at_all_)?(?:urgent|pressing|time[-\s]sensitive|blocking)
        not_(?:in_a_(?:hurry|rush)|an_emergency|for_(?:today|now|tonight)) nothing_(?:urgent|pressing|major)
        nothing_important whenever at_some_(?:point|stage) some_?time some_?day one_day eventually
        one_of_these when_you_(?:get|have)_(?:a|the|some|to|time) take_your_time
        at_your_(?:leisure|convenience) low_priority can_wait itll_keep plenty_of_time
        (?:not|isnt|arent)_(?:\w+_){0,3}(?:until|till) next_time in_future for_future going_forward
        from_now_on just_curious out_of_curiosity hypothetically in_case
        (?:doesnt_(?:have|need)_to|neednt)_be""",
    "settled": r"""false_alarm never_?mind ignore scrap_that scratch_that disregard stand_down sorted fixed
        mended repaired resolved all_(?:good|fine|clear|ok|done|well|calm|covered) no_need
        (?:dont|no_longer)_need nothing_(?:\w+_){0,3}(?:do|needed) no_action (?:is|panic)_over averted
        back_(?:on|up|to_normal) (?:fine|ok|okay|better|home|working)_(?:now|again|since)
        (?:turned|turns)_out found phew after_all in_the_end recovered safely handled dealt_with
        taken?_care_of dont_(?:worry|bother) was_(?:only|just) in_time to_spare managed_to_get
        (?:works|cooks|washes|working|perfectly)_(?:fine|safe) harmless went_(?:well|smoothly)""",
    "slight": r"a_(?:bit|little) slight\w* minor small tiny now_and_then sometimes cosmetic",
    "joke": r"""lol haha\w* lmao omg jk literally dying_to kill(?:ing)?_me meme hilarious funn(?:y|iest)
        cute\w* obsessed gossip [😂🤣😅😜😍]""",
    "advert": r"""\d+%_off percent_off sale discount\w* deals click subscribe unsubscribe claim prize win
        voucher promo\w* exclusive limited (?:shop|book|act|buy|register)_now dont_miss upgrade reward webinar
        free_(?:trial|gift|delivery) today_only eligible""",
    "kind words": r"""thanks? thank_you congrat\w+ well_done good_luck best_of_luck enjoy\w* hope love[ds]?
        lovely great amazing brilliant wonderful beautiful delicious happy proud best gorgeous fantastic""",
    "summons": r"""(?:call|ring|phone|text)_(?:me|us|back) pick_up(?=\W*$) answer_(?:me|your) need_you
        where_(?:are_you(?!_(?:from|going))|have_you_got_to|is_every\w+)
        how_(?:far_away|long_(?:till|will_you)) are_you_(?:nearly|close|far|on_your|joining|safe)
        you_(?:ok|coming|up|there)(?=\W*$|_or_not)
        have_you_(?:left|set_off) come_(?:here|down|up|quick\w*|home|over|and) get_(?:here|over|down)
        did_you_forget expect_you what_(?:do|should)_i_do eta""",
    "amiss": r"""(?:meant|supposed)_to_(?:be|have) is_it_(?:normal|bad) did_you_mean_to seems?_to
        i_think_(?:i|we)""",
    "security": r"""scam hacked phish\w+ fraud\w* password sign-in breach\w* recalled intruder break-in ransom
        broken_into fight\w* threat\w* weapon (?:a|with)_(?:knife|blade) following_me rats? mice cockroach\w*
        tow(?:ed|ing)? clamp\w* arrested bailiffs? evicted""",
    "absence": r"""(?:wont|cant|cannot|not_going_to)_(?:make_(?:it|pick)|come_in|be_in|get_in|manage|cover)
        off_sick (?:called|rung|phoned)_in cover(?:ing)? short-staffed no-show (?:one|two|\w+or)_short
        (?:hasnt|havent|not|didnt)_(?:turned|shown|arrived?|come) (?:dropped|pulled)_out""",
    "general": r"""do_you_(?:do|sell|offer|take|cater|ever|still|like|know_a|have_a|charge) recommend\w*
        suggest\w* favou?rite opinion thoughts think_(?:of|about) recipe how_(?:was|is|are|did|do_you|much_do)
        hows have_you_(?:ever|tried|read|heard|watched|been) usually normally interested_in ever
        thinking_(?:of|about) how_often worth allowed in_general policy wonder\w+ will_there_be prefer""",
    "for the record": r"""fyi attached for_(?:your_)?(?:records|reference|info\w*) newsletter
        minutes_(?:are|from) dispatched delivered received approved completed confirmed processed uploaded
        updated successfully as_usual""",
    "memory": r"remember_(?:when|that) used_to years? once dreamt",
    "bidding": r"""please need needs must have_to has_to youll_have dont_forget remember_to make_sure
        let_me_know call_me ring_me (?:can|could|would)_(?:you|someone|anyone|somebody)""",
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
_REPORT = re.compile(
    r"\b(?:was|were|had|went|saw|came|got|took|made|heard|did|said|ran|spent|brought|sold|spoke|felt"
    r"|(?!need|feed)[a-z]{3,}ed)\b"
)
_PRESENT = re.compile(
    r"\b(?:is|are|am|im|isnt|arent|has|have|ive|weve|youve|theyve|\w+s (?:been|got|gone)"
    r"|will|can|could|need\w*)\b"
)
_DENIAL = re.compile(r"\b(?:not|no need|dont (?:need|worry|have to)|doesnt (?:have|need)|neednt|nothing)\b")
_TURN = re.compile(r"\b(?:but|only|except|anyway|also|by the way|though|however)\b")
_ALARMING = frozenset(
    {"at once", "under way", "harm", "illness", "fault", "unable", "summons", "security", "absence"}
)
_CALMING = frozenset({"can wait", "settled", "joke", "advert"})
_AT_ONCE = re.compile(
    r"(?<!not )(?<!nothing )\b(?:asap|as soon as (?:possible|you)|urgent(?:ly)?|immediately|right away"
    r"|straight away|(?:come|call|ring|here|me) (?:right )?now|cant wait(?! (?:for|to)))\b"
)
_DEMAND = re.compile(
    r"\b(?:please|(?:can|could|would|will) (?:you|someone|anyone)|need (?:you|your|help|this|it)"
    r"|call|ring|phone|come|send)\b"
)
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


def cues(text: str, moments: list[Moment]) -> set[str]:
    words = plain(text)
    found = _kinds(words)
    if is_question(text):
        found.add("asks")
    if any(_ORDER.match(words[start:end]) for start, end in clauses(words)):
        found.add("bidding")
    uses = [_use(text, moment) for moment in moments if moment.standing == "soon"]
    standings = {moment.standing for moment in moments}
    if "this day" in found or any(not use & {"soon, over", "soon, denied"} for use in uses):
        found |= {"soon", "soon and later"} if "later" in standings else {"soon"}
    else:
        found.add("later only" if "later" in standings else "past only" if standings else "no time")
    found = found.union(*uses)
    return found | _overall(words, found) | _by_sentence(text)


def is_life_at_risk(text: str) -> bool:
    return bool(_LIFE.search(plain(text)))


def sounds_alarming(text: str) -> bool:
    return bool(_kinds(plain(text)) & _ALARMING)


def alarming_sentences(text: str) -> list[str]:
    """Pleasantries around them must not drown these. Only words such as "it's fixed" or "lol" may."""
    if _kinds(plain(text)) & _CALMING:
        return []
    return [
        sentence for start, end in sentences(text) if sounds_alarming(sentence := text[start:end].strip())
    ]


def is_alarm(text: str, moments: list[Moment]) -> bool:
    """What is never left to a statistical model: a life at risk, and a plain demand to act at once."""
    if is_life_at_risk(text):
        return True
    words = plain(text)
    if not (_AT_ONCE.search(words) and _DEMAND.search(words)) or _kinds(words) & _CALMING:
        return False
    return {moment.standing for moment in moments} - {"past"} != {"later"}


def _kinds(words: str) -> set[str]:
    return {name for name, pattern in _CUES.items() if pattern.search(words)}


def _is_over(words: str) -> bool:
    return bool(_REPORT.search(words)) and not _PRESENT.search(words)


def _by_sentence(text: str) -> set[str]:
    """Whether an alarming word is asked about, told of the past or said of the present, and what follows."""
    found, moods = set(), []
    for start, end in sentences(text):
        words = plain(text[start:end])
        mood = "asked" if is_question(text[start:end]) else "over" if _is_over(words) else "stated"
        found |= {f"{kind}, {mood}" for kind in _kinds(words) & _ALARMING}
        moods.append(mood)
    last_word = _TURN.split(plain(text))[1:][-1:]
    found |= {f"but {kind}" for words in last_word for kind in _kinds(words)}
    return found | {f"ends {' then '.join(moods[-2:])}"}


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
        "all in the past": not wants and all(_is_over(words[a:b]) for a, b in sentences(words)),
    }
    return {name for name, holds in signs.items() if holds}


def _use(text: str, moment: Moment) -> set[str]:
    """What the clause that holds a near time does with it: "can you come today" or "it rained today"."""
    start, end = around(clauses(text), moment.start)
    words = plain(text[start:end])
    found = _kinds(words) & {"bidding", "cut-off", "fault", "unable", "kind words"}
    asks = is_question(text[start:end])
    signs = {
        "asks": asks,
        "sentence asks": is_question(text[slice(*around(sentences(text), moment.start))]),
        "bidding": _ORDER.match(words),
        "over": not asks and _is_over(words) and not _CUES["cut-off"].search(words),
        "denied": not asks and _DENIAL.search(plain(text[start : moment.start])) and _kinds(words) & _CALMING,
        "hour": moment.clock is not None,
        "of you": re.search(r"\b(?:you|your|youre)\b", words),
        "of me": re.match(r"\W*(?:i|im|ive|we|my)\b", words),
    }
    return {f"soon, {name}" for name in found | {name for name, holds in signs.items() if holds}}
