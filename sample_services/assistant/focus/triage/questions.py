"""Does a message ask something? Read from its grammar, since many people type no question mark."""

from __future__ import annotations

import re

from sample_services.assistant.focus.triage.sentences import clauses, either, plain, sentences

_PRONOUN = either("i you we he she they it there anyone anybody someone somebody everyone")
_DETERMINER = either("the a an my your our his her their this that these those any")
_MODAL = either("can could would will shall should may might cant couldnt wouldnt wont shouldnt")
_BE = either("is are am was were isnt arent wasnt werent")
_AUXILIARY = rf"(?:{_MODAL}|{_BE}|{either('do does did dont doesnt didnt have has havent hasnt')})"
_WH = either("what when where who why how which whose")
_FILLER = either(
    """(?:hi|hey|hello)_there hi hey hiya hello oh ok okay so and but or also well um erm sorry please btw
    anyway just yo actually now then quick_question good_morning morning out_of_interest"""
)
# In "Dad has had a fall", he is the subject and not the one addressed.
_ADDRESSED = (
    either("miss sir mum mom dad boss mate chef guys")
    + rf"(?! (?:is|are|has|was|does|did|will) (?!{_PRONOUN}\b))"
)
_OPENING = re.compile(rf"^\W*(?:(?:{_FILLER}|{_ADDRESSED})\b\W*)*")

_OPENS_QUESTION = re.compile(
    "|".join(
        (
            rf"(?!(?:do|dont|have|havent) (?:it|there|he|she|everyone)\b){_AUXILIARY} {_PRONOUN}\b",
            rf"(?:{_BE}|does|doesnt|has|hasnt|can|could|will|would|shall|should) {_DETERMINER}\b"
            r"(?<!was a)(?<!was an)(?<!were a)",
            rf"(?:do|did|have) {_DETERMINER} \w+ (?:need|have|know|get|like|want|go|come"
            r"|arrive|been|still)\b",
            rf"did {_DETERMINER} (?:\w+ ){{1,4}}(?:ever|arrive|turn up|go through|get (?:there|back))\b",
            r"(?:is|are|does|has) (?!what|not|so\b|very|really|also|just|been)\w+ \w+",
            r"(?:can|could|will|would|should|did) (?!not|be|have|do|love|like|really|just|\w+ly)\w+ "
            r"(?:be|come|have|get|go|stay|bring|take|work|suit|make|still|ever)\b",
            rf"(?:(?:at|in|on|for|to|by) )?{_WH} {_AUXILIARY}\b(?! have (?:thought|guessed))",
            rf"(?:what|which|whose|how) (?!an? |{_PRONOUN} )(?:\w+ ){{1,3}}{_AUXILIARY} ",
            r"(?:what|where|who|how|when)s\b|(?:what|how) about\b|how (?:come|much|many|long)\b|what time\b",
            rf"what if\b|who (?!knew|knows|{_PRONOUN}\b)\w+(?:s|ed)\b"
            r"|(?:who (?:left|took|else)|what happened)\b",
            r"any (?:chance|idea|ideas|news|update|updates|thoughts|plans|luck|word|tips|advice"
            r"|\w+ ?\w*ations)",
            r"fancy (?:a|an|some|\w+ing)\b|mind (?:if|\w+ing)\b|thoughts on\b"
            r"|(?:ok|okay|alright) (?:if|to)\b",
            r"you (?:free|ok|okay|alright|around|about|there|up for|coming|going|busy|home|still"
            r"|been|seen|ever)\b",
            r"any(?:one|body) (?:know|got|seen|have|free|want|fancy|able|else|around|up for)\b",
            r"(?:want|need) (?:anything|a (?:lift|hand))\b|just checking (?:youre|you are|we are)\b",
            r"still (?:on|ok|good|up) for\b|want (?:to (?:come|go|grab|meet|join|get)|me to)\b",
        )
    )
)
# In a message with no punctuation, the question may start anywhere.
_WITHIN = re.compile(
    rf"\b(?:{_MODAL} (?:i|you|we|anyone|anybody|someone|somebody)\b(?! (?:can|could|will|would|are|am)\b)"
    rf"|(?:are|arent|were|did|didnt|do|dont) (?:you|we|they) (?!{_AUXILIARY}(?<!have)(?<!do)\b)\w+"
    r"|(?:do|am|did) i \w+"
    r"|have you (?:got|been|seen|had|heard|any|ever|a|\w+ed)\b|(?:is|has|does|did) any(?:one|body)"
    r"|(?<!there )(?<!it )(?<!that )(?<!thing )(?:is|isnt) (?:it (?!that)\w+"
    r"|there (?:a|an|any\w*|room|space)\b)"
    r"|(?:is|would) that (?:ok|okay|alright|right|possible|work|be)\b|does (?:that|it|he|she) \w+"
    rf"|(?:would|will) (?:it|there) be\b|{_WH} (?:\w+ )?{_AUXILIARY} (?:i|you|we|they)\b"
    rf"|(?:what time|where|when) (?:is|are|does|do) {_DETERMINER}\b|any (?:chance|good for)\b"
    r"|what (?:do you )?(?:reckon|think)$)"
)
_INDIRECT = re.compile(
    rf"\b(?:wonder(?:ing|ed)?|curious|(?:wanted|like|want) to (?:ask|know|check)|just (?:checking|asking))"
    rf" (?:if|whether|{_WH})\b"
)
_TAG = re.compile(
    r"\b(?:(?:is|are|was|were|do|does|did|have|has|would|could|should)nt|wont) "
    r"(?:it|you|we|they|he|she|there)\W*$|\bor not\W*$"
)
_NOT_ASKING = re.compile(
    r"\W*(?:(?:and|but|so|oh) )?(?:guess (?:what|who)|(?:can|would) you believe|who (?:knew|would have|needs)"
    r"|(?:you )?know what\W*$|how \w+ is (?:that|this)|why do i (?:even|always)|whod have|what could go wrong"
    r"|isnt (?:it|that|life) (?:funny|amazing|great|typical)|remember (?:that|when)|is what it is)"
)
_QUOTED = re.compile(
    r'https?://\S+|"[^"\n]{1,200}"(?=.*\w)|“[^”\n]{1,200}”(?=.*\w)|(?<!\w)\'[^\'\n]{1,200}\?\''
)
_REPORTED = re.compile(r"\b(?:asked|asks|asking|said|only|never|nor|neither|so|rarely)\W+(?:\w+ )?$")


def is_question(text: str) -> bool:
    text = _QUOTED.sub(" ", text)
    return any(_asks(text[start:end]) for start, end in sentences(text))


def _asks(sentence: str) -> bool:
    words = plain(sentence).strip()
    if _NOT_ASKING.match(words):
        return False
    if "?" in words or "？" in words or _INDIRECT.search(words) or _TAG.search(words):
        return True
    if any(not _REPORTED.search(words[: m.start()].removesuffix("so ")) for m in _WITHIN.finditer(words)):
        return True
    return any(_OPENS_QUESTION.match(_OPENING.sub("", words[start:end])) for start, end in clauses(words))
