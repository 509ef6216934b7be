"""A message that asks for two tasks. Each part is heard alone, so that their values stay apart."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

from chatbot.dialogue.records.holding import as_if_done
from chatbot.understanding.decide import thresholds
from chatbot.understanding.decide.cutting import likely_joints
from chatbot.understanding.decide.details import read_about
from chatbot.understanding.decide.hearing import Heard, hear
from chatbot.understanding.decide.requests import acts_at_once, groups_of, likely_jobs, started
from chatbot.understanding.decide.routing import (
    Job,
    is_spoken_of,
)
from chatbot.understanding.decide.senses import moods_of
from chatbot.understanding.proposals import Proposal
from chatbot.understanding.reader.probes import Act
from chatbot.understanding.scene import Scene
from chatbot.understanding.spans import Place
from chatbot.understanding.values.dates import find_dates
from chatbot.understanding.values.times import find_times
from pptalk.spec.model import Kind


def two_tasks(heard: Heard, jobs: Sequence[Job]) -> list[Proposal]:
    scene, focus = heard.scene, heard.scene.focus()
    for chance, joint in likely_joints(heard, jobs):
        is_likely = chance >= thresholds.LIKELY_CUT
        second = hear(heard.text[joint.end :], _afterwards(heard, joint, jobs))
        if second.acts[Act.REQUEST] < (thresholds.SECOND_REQUEST if is_likely else thresholds.PLAIN_REQUEST):
            continue
        after = next(iter(likely_jobs(second)), None)
        if after is None or after.chance < (
            thresholds.SECOND_TASK if is_likely else thresholds.PLAIN_REQUEST
        ):
            continue
        if after.chance < thresholds.PLAIN_REQUEST and not (
            after.resource or is_spoken_of(after.intent, second.text)
        ):
            continue  # a day and a time alone fit any booking a little
        first = hear(heard.text[: joint.start], scene)
        before = next(iter(likely_jobs(first)), None)
        if (
            before
            and before.intent.verb in ("cancel", "delete")
            and not focus
            and moods_of(first)["forbids"] >= thresholds.FORBIDS
        ):
            return [started(second, after)]  # the first part only says what is to stay
        needed = thresholds.SWITCH if focus or not is_likely else thresholds.START
        is_a_request = before is not None and before.chance >= needed
        is_a_request = is_a_request and not (before and _is_background(before, jobs))
        if (
            before
            and is_a_request
            and acts_at_once(before, first)
            and first.acts[Act.REQUEST] < thresholds.PLAIN_REQUEST
        ):
            continue  # no summary would show that the cut was wrong
        in_hand = focus.form.intent.groups if focus else frozenset()
        busy_with = groups_of(before, heard) if before and is_a_request else in_hand
        if not busy_with or busy_with & groups_of(after, heard):
            continue
        if _is_dictated(joint, heard, before.key if before and is_a_request else None):
            continue
        closing = replace(read_about(second, after.key), acts=frozenset(), ruled_out=after.ruled_out)
        if before and is_a_request and not (focus and busy_with & focus.form.intent.groups):
            return [started(_with_what_is_shared(first, second), before), replace(closing, later=True)]
        opening = read_about(first, None)
        if max(heard.acts[Act.CANCEL], first.acts[Act.CANCEL]) >= thresholds.ACT:
            return [replace(closing, acts=frozenset({Act.CANCEL}))]
        if opening.claims or opening.tags or opening.acts & {Act.AGREE, Act.REFUSE}:
            return [opening, replace(closing, later=True)]
    return []


def _is_background(first: Job, whole: Sequence[Job]) -> bool:
    """Heard alone, any remark fits a look-up a little. The whole message then shows no trace of it."""
    is_traced = any(job.key == first.key and job.chance >= thresholds.OTHER_BOOKING for job in whole)
    is_a_look_up = first.intent.verb == "get" and not first.resource
    return is_a_look_up and not is_traced and first.chance < thresholds.PLAIN_REQUEST


def _with_what_is_shared(first: Heard, second: Heard) -> Heard:
    """A closing sentence with no time in it, such as a name or an account, is for both tasks."""
    *_, closing = parts = re.split(r"(?<=[a-z0-9]{2}[.?!]) +(?=\S)", second.text)
    now = first.scene.world.now
    days = (m for m in find_dates(closing, now.date()) if not m.weak and m.value >= now.date())
    if len(parts) < 2 or any(days) or any(not m.weak for m in find_times(closing, now.time())):
        return first
    return hear(f"{first.text.rstrip(' ,.')}. {closing}", first.scene)


def _afterwards(heard: Heard, joint: Place, jobs: Sequence[Job]) -> Scene:
    """The second part may point at the records that the first is about."""
    scene = heard.scene.idle()
    is_of_records = bool(jobs) and (focus := scene.focus(jobs[0].key)) and focus.is_about_records
    first = likely_jobs(hear(heard.text[: joint.start], heard.scene))[:1] if is_of_records else []
    done = scene.focus(first[0].key) if first else None
    return (
        replace(scene, state=as_if_done(scene.state, done.form)) if done and done.is_about_records else scene
    )


def _is_dictated(joint: Place, heard: Heard, intent: str | None) -> bool:
    """Whether the message, read whole, has a text to pass on that runs over the joint."""
    focus = heard.scene.focus(intent)
    texts = (
        {f.name for f in focus.form.fields.values() if f.kind is Kind.FREE_TEXT and f.required}
        if focus
        else set()
    )
    claims = read_about(heard, intent).claims if texts else ()
    return any(c.field in texts and c.start < joint.start and joint.end < c.end for c in claims)
