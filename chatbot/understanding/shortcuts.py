"""Messages that need no model: a bare yes or cancel, or nothing but the value that was asked for.

These keep the commonest turns fast, and make cancel and start over work whatever a model thinks.
"""

from __future__ import annotations

import re
from dataclasses import replace

from chatbot.understanding.evidence.fields import fields_named, names_only_fields
from chatbot.understanding.evidence.mentions import mentions, named_options
from chatbot.understanding.proposals import Claim, Proposal
from chatbot.understanding.reader.probes import Act
from chatbot.understanding.scene import Focus, Scene
from chatbot.understanding.spans import plain_words
from chatbot.understanding.values.numbers import find_position
from pptalk.spec.model import Kind

_PHRASES = {
    Act.AGREE: "yes|y|yeah|yep|yup|ok|okay|sure|correct|confirm|confirmed|go ahead"
    "|ya|yea|yes yes|(yes )?(thats (right|correct|fine)|(sounds|looks) (good|great|right)|perfect|do it)",
    Act.REFUSE: "no|n|nope|nah",
    Act.INDIFFERENT: "any|either|whatever|no preference|(i )?(dont|do not) (mind|care)",
    Act.UNSURE: "(im )?not sure|maybe|wait|hold on",
    Act.CANCEL: "cancel|stop|quit|abort|never ?mind|forget it",
    Act.RESTART: "start (over|again)|restart|reset",
    Act.UNDO: "undo|go back|back",
    Act.SKIP: "skip",
    Act.REPEAT: "repeat|pardon",
    Act.ASK_ABILITIES: "help",
    Act.GREET: "hi|hello|hey",
}
_ACTS = {
    act: re.compile(f"(please )?({phrases})( please| thanks| thank you)?")
    for act, phrases in _PHRASES.items()
}
_PADDING = frozenset(
    {"please", "pls", "thanks", "thank", "you", "its", "it", "is", "on", "at", "the", "a", "an", "i"}
)
_LONGEST_COMMAND = 30  # words; a longer answer to a question for free text is that text
_POSITION_WORDS = _PADDING | {"one", "number", "option", "first", "second", "third", "fourth", "last"}


def plain_act(text: str) -> Act | None:
    phrase = " ".join(plain_words(text[:80]))
    act = next((act for act, pattern in _ACTS.items() if pattern.fullmatch(phrase)), None)
    return Act.UNSURE if act is Act.AGREE and "?" in text else act


def plain_proposal(text: str, scene: Scene) -> Proposal | None:
    question, focus = scene.state.question, scene.focus()
    field = focus.asked if focus else None
    act = plain_act(text)
    if focus and field:
        # By now the user has been told to type the text and nothing else.
        is_as_told = scene.state.repeats > 1 and not act and "?" not in text and len(text.split()) < 4
        is_long = "\n" in text or len(text.split()) > _LONGEST_COMMAND
        if field.kind is Kind.FREE_TEXT and (is_long or is_as_told):
            return Proposal(text, frozenset({Act.INFORM}), claims=(Claim(field.name, 0, len(text)),))
        if field.kind is Kind.FREE_TEXT and act not in (Act.CANCEL, Act.RESTART, Act.UNDO, Act.SKIP):
            return None
        found = mentions(field, text, focus, scene, focus.task.values)
        is_certain = len(found) == 1 and not (found[0].weak and field.kind in (Kind.CHOICE, Kind.BOOLEAN))
        rest = text[: found[0].start] + " " + text[found[0].end :] if found else text
        # "At 8" is a time even when an amount was asked for.
        padding = _PADDING - {"at", "on", "the"} if field.kind in (Kind.INTEGER, Kind.NUMBER) else _PADDING
        if is_certain and act is not Act.CANCEL and padding.issuperset(plain_words(rest)):
            claim = Claim(field.name, found[0].start, found[0].end)
            says_more = field.kind is Kind.DATE and _names_an_option(text, focus)
            return None if says_more else Proposal(text, frozenset({Act.INFORM}), claims=(claim,))
    if act:
        return Proposal(text, frozenset({act}))
    words = plain_words(text)
    if not words:
        return Proposal(text)
    if (
        focus
        and question
        and question.kind in ("confirmation", "change")
        and names_only_fields(text, focus.form)
    ):
        claims = (Claim(own.name, 0, 0, "revise") for own in fields_named(text, focus.form))
        return Proposal(text, claims=tuple(claims))
    if question and question.options and all(word in _POSITION_WORDS or word.isdecimal() for word in words):
        is_a_list = field is None or field.kind is Kind.CHOICE or question.reason == "doubt"
        is_a_list = is_a_list or (focus is not None and question.name in focus.task.suggested)
        position = find_position(text, len(question.options)) if is_a_list else None
        return None if position is None else replace(Proposal(text), position=position)
    return None


def _names_an_option(text: str, focus: Focus) -> bool:
    """ "This afternoon" is a day, and may be a slot as well."""
    return any(named_options(f, text) for f in focus.form.fields.values() if f.kind is Kind.CHOICE)
