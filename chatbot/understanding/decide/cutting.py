"""Where a message that asks for two tasks is cut."""

from __future__ import annotations

from collections.abc import Sequence

from chatbot.catalogue.meaning import nouns_of
from chatbot.understanding.decide import thresholds
from chatbot.understanding.decide.hearing import Heard
from chatbot.understanding.decide.judge import Row
from chatbot.understanding.decide.routing import Job
from chatbot.understanding.evidence.joints import joints
from chatbot.understanding.spans import Place, stem, stems


def joint_rows(heard: Heard, jobs: Sequence[Job]) -> tuple[list[Place], list[Row]]:
    said, second = [word.plain for word in heard.words], heard.part("second request")
    words = [stems(f"{j.intent.name} {j.intent.summary} {j.intent.domain}") for j in jobs]
    chances = [*(job.chance for job in jobs), 0, 0]
    message = {**heard.facts, "best fit": chances[0], "second fit": chances[1], "fits in all": sum(chances)}
    places, rows = (
        [j for j in joints(heard.text) if 0 < heard.within(Place(j.end, j.end)).start < len(said)],
        [],
    )
    for joint in places:
        at = heard.within(Place(joint.end, joint.end)).start
        before, after = ({stem(word) for word in side} for side in (said[:at], said[at:]))
        only_after = [job.chance for job, own in zip(jobs, words, strict=True) if own & after - before]
        only_before = [job.chance for job, own in zip(jobs, words, strict=True) if own & before - after]
        facts = {
            "after a colon": ": " in heard.text[: joint.start],
            "in a text": float(heard.part("own words")[max(0, at - 2) : at + 2].min()),
            "words before": at,
            "words after": len(said) - at,
            "second request before": float(second[:at].mean()),
            "second request just before": float(second[max(0, at - 3) : at].mean()),
            "second request just after": float(second[at : at + 3].mean()),
            "second request after": float(second[at:].mean()),
            "in a value": float(heard.part("value")[max(0, at - 1) : at + 1].min()),
            "jobs named after": len(only_after),
            "best named after": max(only_after, default=-1),
            "best named before": max(only_before, default=-1),
            "other joints": len(places),
        }
        near = [*said[at : at + 3], "$", "$"]
        rows.append(
            Row(
                [message, facts],
                [f"{said[at - 1]} _", near[0], " ".join(near[:2]), *(f"_ {w}" for w in near)],
            )
        )
    return places, rows


def likely_joints(heard: Heard, jobs: Sequence[Job]) -> list[tuple[float, Place]]:
    """The likeliest first. Each is still to be borne out by routing both parts."""
    places, rows = joint_rows(heard, jobs)
    judged = sorted(
        zip(heard.decider["joint"].chances(rows)[:, 0].tolist(), places, strict=True), reverse=True
    )
    # Sentences stand alone, so a trace of a job about something else is reason to hear them apart.
    is_mixed = len(jobs) > 1 and nouns_of(jobs[0].intent.name).isdisjoint(nouns_of(jobs[1].intent.name))
    return [
        (chance, place)
        for chance, place in judged[:2]
        if chance >= thresholds.WORTH_CUTTING or (is_mixed and heard.text[place.start] in ".?!")
    ]
