"""What a message means beyond its values: a yes or a no, a wish to stay unnamed, words to pass on."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from chatbot.dialogue.state import State
from chatbot.understanding.decide.decoding import Judged
from chatbot.understanding.decide.hearing import PARTS, Heard, act_row, hear, logit, word_rows
from chatbot.understanding.decide.judge import Row
from chatbot.understanding.evidence.mentions.options import named_flags
from chatbot.understanding.evidence.reading import about_field
from chatbot.understanding.evidence.roles import value_that_hides
from chatbot.understanding.reader.probes import Act
from chatbot.understanding.scene import Focus
from chatbot.understanding.spans import stem, stems
from chatbot.understanding.values.vocabulary import words
from pptalk.models.encoder import Floats
from pptalk.spec.model import Field
from pptalk.spec.words import split_name

CONFIDENCES = ("hidden", "shown")
MOODS = ("relays", "asks", "accepts", "declines", "forbids", "removes", "dictates")
SEGMENTS = ("text", "to", "wish", "label")
FLAG = ("yes", "no")
_NEGATIONS = words("no not dont never without cant wont doesnt didnt isnt neednt nothing none nobody neither")
_PRIVATIVE = words("no non not without hide skip opt mute free omit exclude disable private unlisted off")
_REACH = 8  # words before and after, which are cues to what a word is a part of
_MOST_WORDS = 60
_DOUBT = 0.4  # the odds from which a word is taken into a wish that is then judged


def moods_of(heard: Heard) -> Mapping[str, float]:
    return heard.scene.once(
        ("moods", heard.text), lambda: heard.decider["mood"].verdicts([mood_row(heard)])[0]
    )


def confidences_of(heard: Heard) -> Mapping[str, float]:
    key = "confidences", heard.text, _side_asked(heard)
    return heard.scene.once(key, lambda: heard.decider["confidence"].verdicts([confidence_row(heard)])[0])


def segments_of(heard: Heard) -> Floats:
    """For each word, its chance of each of SEGMENTS."""
    return heard.scene.once(
        ("segments", heard.text, _side_asked(heard)),
        lambda: heard.decider["segment"].chances(segment_rows(heard)),
    )


def mood_row(heard: Heard) -> Row:
    plain = _out_of_context(heard)
    row = act_row(heard.text, plain.scene)
    said = [word.plain for word in heard.words[:_MOST_WORDS]]
    facts = {f"act {act}": logit(chance) for act, chance in plain.acts.items()}
    cues = [*_under_negation(said), *row.cues]
    assert row.vector is not None
    return Row([*row.facts, facts], cues, np.concatenate([row.vector, 4 * plain.scene.vector(heard.text)]))


def confidence_row(heard: Heard) -> Row:
    """The likeliest words of a wish are heard again alone, as the rest of a message would blur them."""
    chances, side = segments_of(heard)[:, SEGMENTS.index("wish")], _side_asked(heard)
    run = likeliest_run((chances / (chances + _DOUBT * (1 - chances))).astype(np.float32)) or slice(
        0, len(chances)
    )
    own = heard.words[run]
    words = heard.text[own[0].start : own[-1].end] if own else heard.text
    plain, said = _out_of_context(heard).scene, [word.plain for word in own[:_MOST_WORDS]]
    row = act_row(words, plain)
    facts = {
        "strongest": logit(float(chances.max(initial=0))),
        "mean": logit(float(chances[run].mean())) if own else -9,
        "negations": sum(word in _NEGATIONS for word in said),
        "agrees to hide": side * (heard.acts[Act.AGREE] - heard.acts[Act.REFUSE]),
        "a yes would hide": side,
        "was asked": abs(side),
    }
    negated, opening = _under_negation(said), [word.plain for word in heard.words[:2]]
    cues = [f"{side}: {' '.join(opening[:length])}" for length in (1, 2) if side]
    before, after = (
        "".join(word.plain for word in near)
        for near in (heard.words[: run.start][-1:], heard.words[run.stop :][:1])
    )
    facts |= {"begins a clause": not before.isalnum(), "ends a clause": not after.isalnum()}
    facts["only a part of one"] = before.isalnum() and after.isalnum()
    cues += [f"{before} […", f"…] {after}", *negated, *map(" ".join, pairwise(negated)), *row.cues]
    assert row.vector is not None
    return Row([facts], cues, np.concatenate([row.vector, 4 * plain.vector(words)]))


def likeliest_run(chances: Floats) -> slice | None:
    """Of words. One whose chance is 0 is in none."""
    clipped = np.clip(chances, 0.02, 0.98) * (chances > 0) + 1e-9
    odds = np.concatenate([[0], np.cumsum(np.log(clipped / (1 - clipped)))])
    gains = np.triu(odds[None] - odds[:, None])
    first, end = divmod(int(gains.argmax()), len(odds))
    return slice(first, end) if gains[first, end] > 0 else None


def segment_rows(heard: Heard) -> list[Row]:
    plain, said = _out_of_context(heard), [word.plain for word in heard.words]
    rows = []
    for at, row in enumerate(word_rows(heard.text, plain.scene, plain.acts)):
        before, after = said[max(0, at - _REACH) : at], said[at + 1 : at + 1 + _REACH]
        facts = {f"part {name}": logit(p) for name, p in zip(PARTS, plain.parts[at].tolist(), strict=True)}
        facts |= {
            f"place {min(at, 8)}": 1.0,
            f"from the end {min(len(said) - 1 - at, 8)}": 1.0,
            "after a colon": ":" in said[:at],
            "before a colon": ":" in said[at:],
            "sentences before": min(sum(word in ".!?" for word in said[:at]), 2),
            "was asked": abs(_side_asked(heard)),
        }
        cues = [
            *row.cues,
            f"{said[at]} {'again' if said[at] in said[:at] else 'for the first time'}",
            f"{said[at]} at {min(at, 8)}",
            *(f"{word} … _" for word in before),
            *(f"_ … {word}" for word in after),
            *(f"{one} {other} … _" for one, other in pairwise(before[-5:])),
            *(f"_ … {one} {other}" for one, other in pairwise(after[:4])),
        ]
        rows.append(Row([*row.facts, facts], cues, row.vector))
    return rows


def flag_row(heard: Heard, focus: Focus, field: Field, won: Sequence[Judged]) -> Row:
    """For a yes-or-no field that was asked for."""
    text, scene = heard.text, heard.scene
    row, said = act_row(text, scene), [word.plain for word in heard.words[:_MOST_WORDS]]
    stance, own = about_field(field, text, (), focus, scene)[0].options[0], split_name(field.name)
    described = f"{' '.join(own)}: {field.description or field.question}"
    about, vector = scene.catalogue.vectors([described])[0], scene.vector(text)
    its_words = stems(f"{field.name} {field.description} {field.question}")
    pause = next((at for at, word in enumerate(said) if not word[0].isalnum()), len(said))
    is_negated, likeness = not _NEGATIONS.isdisjoint(said[min(pause, 1) :]), float(about @ vector)
    facts = {
        **{f"act {act}": logit(chance) for act, chance in heard.acts.items()},
        **{f"read as {j.reading.option}": j.meant for j in won if j.reading.field is field},
        **{f"named as {mention.value}": 1.0 for mention in named_flags(field, text)},
        "reader wanted": logit(stance.wanted),
        "reader refused": logit(stance.refused),
        "likeness if negated" if is_negated else "likeness if not": 4 * likeness,
        "privative": not _PRIVATIVE.isdisjoint(own),
        "privative and negated": is_negated and not _PRIVATIVE.isdisjoint(own),
        "words": min(len(said), 20) / 5,
        "first pause": min(pause, 6) / 2,
    }
    general = ["FIELD" if stem(word) in its_words else word for word in said]
    cues = [f"opens {' '.join(said[:pause][:4])}", *_under_negation(general), *row.cues]
    assert row.vector is not None
    return Row([*row.facts, facts], cues, np.concatenate([row.vector, 4 * vector]))


def _out_of_context(heard: Heard) -> Heard:
    """These senses hold wherever a message is said."""
    return hear(heard.text, replace(heard.scene, state=State()), heard.decider)


def _side_asked(heard: Heard) -> int:
    """1 if a yes to the bot's question would hide the name, and -1 if it would show it."""
    focus = heard.scene.focus()
    hides = value_that_hides(focus.asked) if focus and focus.asked else None
    return 0 if hides is None else 1 if hides else -1


def _under_negation(said: Sequence[str]) -> list[str]:
    cues, is_negated = [], False
    for word in said:
        is_negated = is_negated and word[0].isalnum() and word != "but"
        cues.append(f"{'not' if is_negated else 'so'} {word}")
        is_negated |= word in _NEGATIONS
    return cues
