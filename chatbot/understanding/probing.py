"""Which fields the reader is asked about. Each costs a run of the model, so none is asked in vain."""

from __future__ import annotations

import re
from collections.abc import Mapping

from chatbot.understanding.conversion import option_probe
from chatbot.understanding.mentions import MOMENTS, UNMISTAKABLE, WORDED_KINDS, Found, blanked, overlaps
from chatbot.understanding.reader.probes import Act, Answer
from chatbot.understanding.scene import Focus, Scene
from chatbot.understanding.tagging import may_imply_more
from chatbot.understanding.values.spelling import fold, is_english
from pptalk.spec.model import Field, Kind

MOST_PROBES = 20
_READ_UNNAMED = WORDED_KINDS | {Kind.CHOICE, Kind.BOOLEAN, Kind.REFERENCE}
_MAY_REFUSE = re.compile(
    r"\b(no|not|never|but|except|instead|rather|than|out|busy|from|cant|cannot|wont)\b|n['’]t", re.I
)
_MAY_NAME = re.compile(
    r"\b(name|names|under|i['’]?m|i am|it['’]?s|this is|call|called|for|to|with|by|from|as)\b", re.I
)


def answers_for(
    text: str, found: Mapping[str, Found], focus: Focus, scene: Scene, acts: Mapping[Act, float]
) -> dict[str, Answer]:
    def ask(fields: list[Field]) -> dict[str, Answer]:
        probes = [option_probe(field, text, focus, scene)[0] for field in fields]
        return dict(zip((field.name for field in fields), scene.read(text, probes), strict=True))

    fields = focus.form.fields.values()
    rest = blanked(text, [m for own in found.values() for m in own if not m.weak])
    may_inform = (
        focus.question is None or max(acts[Act.INFORM], acts[Act.INDIFFERENT], acts[Act.REQUEST]) >= 0.05
    )
    has_more = may_inform and may_imply_more(rest, focus)
    evident = [f for f in fields if acts[Act.INFORM] >= 0.1 and _is_evident(f, text, found, focus)]
    wanted = [
        f
        for f in fields
        if f not in evident
        and (
            _needs_placing(f, focus)
            if found[f.name] or focus.is_asked(f)
            else has_more and _may_hide_in(f, text, rest)
        )
    ]
    wanted.sort(key=lambda f: (not focus.is_asked(f), not found[f.name], not f.required))
    answers = ask(wanted[:MOST_PROBES])
    # "April" is evidently a date only until it turns up in somebody's name.
    spans = [span for answer in answers.values() for span in answer.spans if span.score >= 0.3]
    return answers | ask([f for f in evident if any(overlaps(found[f.name][0], span) for span in spans)])


def _is_evident(field: Field, text: str, found: Mapping[str, Found], focus: Focus) -> bool:
    """One date, one field that takes dates, and nothing that could turn it down."""
    own = found[field.name]
    if (
        not (field.kind in MOMENTS or field.offered)
        or len(own) != 1
        or own[0].weak
        or _MAY_REFUSE.search(text)
    ):
        return False
    rivals = [f for f in focus.form.fields.values() if f is not field]
    is_alone = not any(overlaps(own[0], m) for f in rivals for m in found[f.name])
    return is_alone and (bool(field.offered) or all(f.kind is not field.kind for f in rivals))


def _needs_placing(field: Field, focus: Focus) -> bool:
    return field.kind not in UNMISTAKABLE or sum(f.kind is field.kind for f in focus.form.fields.values()) > 1


def _may_hide_in(field: Field, text: str, rest: str) -> bool:
    """Whether the words that no recogniser took could hold a value of this field."""
    if field.kind not in (Kind.PERSON, Kind.REFERENCE):
        return field.kind in _READ_UNNAMED
    words = re.findall(r"[^\W_]+", rest)
    is_odd = any(not is_english(fold(word)) for word in words if len(word) > 2)
    if field.kind is Kind.REFERENCE:
        return is_odd or any(character.isdigit() for character in rest)
    has_capitals = any(word[0].isupper() and word != "I" for word in words[len(words) > 3 :])
    return (
        is_odd or has_capitals or (text.islower() and _MAY_NAME.search(rest) is not None) or "name" in words
    )
