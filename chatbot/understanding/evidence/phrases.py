"""Set phrases and turns of speech that mean the same at any business."""

from __future__ import annotations

import re
from functools import lru_cache

from chatbot.understanding.reader.probes import Act
from chatbot.understanding.spans import plain_words

_CLAUSE_ENDS = (
    r"(?=\s*(?:$|[,.;!?—–-]|(?:then|please|thanks|actually|for now|after all|any ?more|i|we|lets)\b))"
)
_IT = r"(?:it|that|this|everything|the whole thing|all (?:of )?(?:it|that|this)|it all)"
_SHRUG = (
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
    Act.INDIFFERENT: rf"(?:{_SHRUG}|any(?:thing|where)? (?:is (?:fine|ok|okay|good)|will do|works)|up to you"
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
_PATTERNS = {str(act): re.compile(rf"(?<!dont )(?<!not )\b(?:{idiom})\b") for act, idiom in _IDIOMS.items()}
_TURNS = {
    "opens with no": r"^(?:no|nope|nah)\b",
    "opens with yes": r"^(?:yes|yeah|yep|yup|ok|okay|sure)\b",
    "opens a question": r"^(?:what|when|where|who|why|how|which|is|are|do|does|did)\b",
    "gives up": r"\b(?:forget|skip|scrap|drop|ditch|leave|never ?mind|no need for)(?: about)? "
    r"(?:the|that|my)\b",
    "changes": r"\b(?:instead|actually|sorry|meant|change|make (?:it|that)|move|switch|rather"
    r"|should be|wrong)\b",
    "suggests": r"\b(?:(?:how|what) about|(?:can|could|shall) (?:we|i|you|it)|possible)\b",
    "adds": r"\b(?:also|too|as well|another|plus|and then|after that|afterwards)\b",
    "looks": r"\b(?:find|search|look|looking|list|show|available|which|options)\b",
    "some other time": r"\b(?:(?:if|when|whenever) (?:i|we) (?:ever |next )?(?:need|want)|next time)\b",
    "shrugs": rf"\b(?:{_SHRUG}|regardless|no matter|any|whatever|whichever|either)\b",
    "will be in touch": r"\b(?:i|we|someone)(?:ll| will| can| shall| am going to|m gonna)? (?:\w+ )?"
    r"(?:call|ring|phone|text|e-?mail|message|write|get back|be back|come back|confirm|let you know|check)\b",
    "recalls": r"\b(?:was|were|had|did|last|ago|yesterday)\b",
}
_PATTERNS |= {name: re.compile(pattern) for name, pattern in _TURNS.items()}
_QUOTED = re.compile(r'["“][^"”]*["”]?|(?<=[a-z]): .*', re.DOTALL)


@lru_cache(maxsize=8)  # a turn asks several times
def phrases_in(text: str) -> dict[str, float]:
    plain = " ".join(re.sub("['’]", "", _QUOTED.sub("", text[:500]).casefold()).split())
    return {f"says {name}": 1.0 for name, pattern in _PATTERNS.items() if pattern.search(plain)} | {
        "words": min(len(plain_words(text)), 40) / 10,
        "question mark": "?" in text,
        "ends with a question mark": text.endswith("?"),
        "lower case": text.islower(),
        "sentences": min(len(re.findall(r"[.!?]\s+\w", text)), 3),
        "digits": any(map(str.isdigit, text)),
    }
