"""Set phrases for steering a conversation. They mean the same anywhere, so they outrank the reader."""

from __future__ import annotations

import re
from collections.abc import Mapping

from chatbot.understanding.reader.probes import Act, ActProbe

_CLAUSE_ENDS = (
    r"(?=\s*(?:$|[,.;!?—–-]|(?:then|please|thanks|actually|for now|after all|any ?more|i|we|lets)\b))"
)
_IT = r"(?:it|that|this|everything|the whole thing|all (?:of )?(?:it|that|this)|it all)"
SHRUG = (
    r"(?:dont|do not) (?:really |much )?(?:mind|care)|(?:doesnt|does not|dont) (?:really )?matter"
    r"|no (?:\w+ )?preference|not (?:too |really )?(?:fussed|fussy|picky|bothered|important)"
)
_IDIOMS = {
    Act.RESTART: r"(?:start|begin)(?: it| all)* (?:over|again|afresh)|from (?:scratch|the beginning|the top)",
    Act.CANCEL: rf"(?:never ?mind|nvm|(?:forget|forget about|cancel|scrap|drop|ditch|abandon) {_IT}"
    rf"|(?:ill|well|lets|just) leave it|call it off"
    rf"|(?:dont|do not) (?:bother|go ahead|(?:book|order|send) {_IT})"
    r"|(?:dont|do not) need (?:anything|(?:your |any )?help) after all"
    r"|actually,? (?:im|i am) (?:all set|good) for now"
    rf"|(?:dont|do not|no longer) need (?:it|one)){_CLAUSE_ENDS}",
    Act.UNDO: r"undo|take that back",
    Act.INDIFFERENT: rf"(?:{SHRUG}|any(?:thing|where)? (?:is (?:fine|ok|okay|good)|will do|works)|up to you"
    rf"|surprise me){_CLAUSE_ENDS}",
    Act.ASK_WHY: r"why (?:do|would|should|must) (?:you|they|i)|why are you asking"
    r"|what(?:s| is) (?:that|it|this) for"
    r"|what (?:do|would) (?:you|they) (?:need|want) (?:\w+ ){1,3}for"
    r"|why is (?:that|it|this) (?:needed|necessary)",
    Act.ASK_OPTIONS: r"what(?:s| are| is)(?: \w+)? (?:options|choices)|what can i (?:choose|pick)"
    r"|whats the difference"
    r"|(?:what|which)(?: \w+){0,3} "
    r"(?:are there|is there|are available|do (?:you|they) (?:have|offer)|have you got)"
    rf"(?! so far){_CLAUSE_ENDS}",
    Act.ASK_PROGRESS: r"what(?: \w+){2,4} so far|where were we|recap",
    Act.ASK_ABILITIES: rf"what (?:else )?can (?:you|i) (?:do|help(?: me)? with|ask)"
    rf"(?: here| for me)?{_CLAUSE_ENDS}",
    Act.ASK_BOT: r"(?:are you|is this|am i (?:talking|speaking|chatting) (?:to|with)) (?:an? )?"
    r"(?:real|human|ro?bot|chatbot|machine|person|ai)|who are you",
    Act.REPEAT: r"(?:say|repeat) (?:that|it) again|repeat (?:that|the question)|come again",
    Act.ASK_BUSINESS: r"where (?:exactly )?(?:is (?:it|that)|are (?:you|they))"
    r"|whats (?:their|your|its) address"
    r"|when (?:are|do) (?:you|they) (?:open|close)",
}
_PATTERNS = {act: re.compile(rf"(?<!dont )(?<!not )\b(?:{idiom})\b") for act, idiom in _IDIOMS.items()}
_NO_REQUEST = frozenset(_IDIOMS) - {
    Act.RESTART,
    Act.CANCEL,
    Act.INDIFFERENT,
    Act.ASK_BUSINESS,
    Act.ASK_OPTIONS,
}
_QUOTED = re.compile(r'["“][^"”]*["”]?|(?<=[a-z]): .*', re.DOTALL)
_SAYS_NO = re.compile(r"^(?:no|nope|nah)\s*[,.!]")
# "Forget the room, I need a car": the task in hand gives way to another.
GIVES_UP = re.compile(
    r"\b(?:forget|skip|scrap|drop|ditch|never ?mind|no need for)(?: about)? (?:the|that|my)\b|\binstead\b",
    re.I,
)


SOME_OTHER_TIME = re.compile(
    r"\b(?:(?:if|when|whenever) (?:i|we) (?:ever |next )?(?:need|want)|next time)\b", re.I
)


def with_idioms(acts: Mapping[Act, float], text: str, probe: ActProbe) -> Mapping[Act, float]:
    if probe.asking == "free_text":
        return acts  # the user's own words may hold any of these
    plain = tidy(_QUOTED.sub("", text[:500]))
    heard = {act: 1.0 for act, pattern in _PATTERNS.items() if pattern.search(plain)}
    is_mid_task = probe.asking != "nothing"
    if heard.keys() & _NO_REQUEST or (Act.ASK_OPTIONS in heard and is_mid_task):
        heard[Act.REQUEST] = 0.0 if len(plain.split()) < 10 else acts[Act.REQUEST]
    if Act.CANCEL in heard or _SAYS_NO.match(plain):
        heard[Act.AGREE] = 0.0
    if _SAYS_NO.match(plain) and probe.asking in ("confirmation", "yes_no"):
        heard[Act.REFUSE] = 1.0
    return {**acts, **heard}


def tidy(text: str) -> str:
    return " ".join(re.sub("['’]", "", text.casefold()).split())
