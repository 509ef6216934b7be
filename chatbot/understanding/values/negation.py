"""Whether the user is ruling a value out."""

from __future__ import annotations

import re

from chatbot.understanding.values.spelled import CARDINALS
from chatbot.understanding.values.spelling import fold
from chatbot.understanding.values.vocabulary import WEEKDAYS, any_of, words

_REACH = 120  # characters
_TOKEN = re.compile(r"\d+(?:[:.]\d+)?\w*|[\w'’]+|[,.;:!?/\n—–]|(?<= )-(?= )")
_CUE = re.compile(
    r"\b(?:(?P<excepting>(?:any|every)\w*(?: \w+){0,2} but|all but|except|excluding|apart from|other than"
    r"|aside from|besides|without|allergic to)|"
    + any_of(
        """not no non never neither nor nothing nowhere dont doesnt didnt cant cannot wont wouldnt isnt arent
        shouldnt instead_of rather_than avoid avoiding exclude hate dislike remove drop skip minus hold_the
        leave_out leave_off take_off take_out get_rid_of tired_of sick_of fed_up_with"""
    )
    + r")\b"
)
# The words that a negation passes through on its way to the thing refused.
_CARRIES = words(
    """a an the any anything anywhere something somewhere some more that this those too very so really quite
    overly much particularly especially at in on for to of from with by under near into as be is it one going
    want wanna wanted wanting like need needed fancy feel feeling keen interested fan big mood looking
    eat eating have having do make go get take use include add put sit come say said mean ask please place
    places kind sort type next even all longer available free good them these ones"""
)
_NO_CARRIES = words("more any extra need for to a the")
_ENDS_SCOPE = words(
    """but i id im ill we you just only mind matter matters sure know bothered fussed fussy problem preference
    worries thanks thank how what maybe perhaps so then instead rather make lets actually sorry wait if
    because though whether either"""
)
_NOT_NEGATING = re.compile(r"\b(?:if|why|or|whether) $")
_NEGATED_ALREADY = re.compile(r"\b(?:dont|not|never|cant|wont) (?:\w+ ){0,3}$")
_DATE_OR_COUNT = frozenset({*CARDINALS, *WEEKDAYS, "today", "tonight", "tomorrow", "next", "this", "just"})
_LIST_GOES_ON = re.compile(r"(?:\w+(?: \w+)? , ){0,4}\w+(?: \w+)? (?:, )?n?or ")
_REFUSED_AFTERWARDS = re.compile(
    r"(?:(?!(?:and|but|as|because|since|if|please|so)\b)\w+ ){1,2}"
    r"(?:(?:doesnt|wont|does not|will not) (?:work|do|suit)|(?:is not|isnt|is no) (?:good|possible|ok|okay)"
    r"|is (?:out|off|impossible|too \w+)(?: [,.;!]|$))"
)


def is_negated(text: str, start: int) -> bool:
    """Is the mention that begins at `start` under "not", "anything but", "instead of" or the like?"""
    before = _tidy(text[max(0, start - _REACH) : start]) + " "
    after = _tidy(text[start : start + _REACH])
    if _REFUSED_AFTERWARDS.match(after):
        return not before.endswith("if ")
    cues = list(_CUE.finditer(before))
    if not cues:
        return False
    cue = cues[-1]
    lead, between = before[: cue.start()], before[cue.end() :].split()
    if cue[0] == "not" and _NOT_NEGATING.search(lead):
        return False
    if _NEGATED_ALREADY.search(lead) and (cue["excepting"] or cue[0] in ("remove", "drop", "skip", "hate")):
        return False
    if cue[0] == "no":
        opens = not re.search(r"\w $", lead) or lead.endswith(("no ", "oh ", "actually ", "sorry "))
        first = (between or after.split() or [""])[0]
        # "No 4 people" and "no the Italian" are corrections typed without their comma.
        if opens and (first[:1].isdigit() or first in _DATE_OR_COUNT or first in ("the", "a", "for", "to")):
            return False
    return _reaches(cue, between, after)


def _tidy(text: str) -> str:
    return " ".join(fold(token) if token != "\n" else "." for token in _TOKEN.findall(text))


def _reaches(cue: re.Match[str], between: list[str], after: str) -> bool:
    """Do only light words, or earlier items of the same list, stand between the cue and the mention?"""
    carries = _NO_CARRIES if cue[0] == "no" else _CARRIES
    item = 0  # words so far of an earlier item
    for index, word in enumerate(between):
        if word in ("or", "/") or (word == "and" and cue["excepting"] and index == len(between) - 1):
            item = 0
        elif word == ",":
            # "Not expensive, Thai or Greek" moves on; "no ham, egg or cheese" is one list.
            rest = " ".join([*between[index + 1 :], after])
            if not item or cue[0] == "not" or not (_LIST_GOES_ON.match(rest) or rest.startswith("or ")):
                return False
            item = 0
        elif word in _ENDS_SCOPE or not word[:1].isalnum():
            return False
        elif word == "care":
            if between[index + 1 : index + 2] != ["for"]:
                return False
        elif item or word not in carries:
            item += 1
            if item > 3:
                return False
    return not item
