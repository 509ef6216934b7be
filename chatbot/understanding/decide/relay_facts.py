"""Which task a request is for, when it holds words to pass on that may speak of any other."""

from __future__ import annotations

from collections.abc import Sequence

from chatbot.catalogue.things import addressee_field, text_to_relay
from chatbot.dialogue.world import Intent
from chatbot.understanding.decide.hearing import Heard, hear, logit
from chatbot.understanding.decide.judge import Row
from chatbot.understanding.decide.relaying import Relay, relay_in
from chatbot.understanding.decide.routing import MOST_RIVALS, Job, fits_of, jobs_of
from chatbot.understanding.decide.strangers import labels_in
from chatbot.understanding.evidence.mentions import named_options
from chatbot.understanding.spans import blanked, overlaps, stem, stems

_COMPARED = ("whole", "frame", "frame likeness", "addressee named", "an option in the frame")
_MOST_CUES = 16


def as_a_relay(heard: Heard, jobs: list[Job]) -> list[Job]:
    """Judged again, if the message may ask for words to be passed on."""
    candidates, rows = relay_rows(heard, jobs)
    if not rows:
        return jobs
    chances = heard.decider["relay"].chances(rows)[:, 0].tolist()
    return [job._replace(chance=chance) for job, chance in zip(candidates, chances, strict=True)]


def relay_rows(heard: Heard, jobs: Sequence[Job]) -> tuple[list[Job], list[Row]]:
    """The tasks that pass words on, and their rivals. The frame is the request less those words."""
    scene, focus = heard.scene, heard.scene.focus()
    is_an_answer = focus is not None and focus.asks_for_a_text_to_relay
    relay = relay_in(heard) if scene.has_relays and not is_an_answer else None
    if relay is None:
        return [], []
    frame = hear(" ".join(blanked(heard.text, [relay.text]).split()), scene, heard.decider)
    framed = jobs_of(fits_of(frame))
    relaying = _relaying(heard, [*jobs, *framed])
    if not relaying:
        return [], []
    rivals = [job for job in jobs if job.intent not in relaying][:MOST_RIVALS]
    candidates = [*(Job(intent.key, intent, 0, ()) for intent in relaying), *rivals]
    own = [
        {
            "passes words on": job.intent in relaying,
            "whole": _belief(job.intent, jobs),
            "frame": _belief(job.intent, framed),
            **_likeness(job.intent, frame),
            **_addressing(job.intent if job.intent in relaying else None, heard, frame, relay),
        }
        for job in candidates
    ]
    for facts in own:
        for whose, passes in (("relay", True), ("rival", False)):
            others = [f for f in own if f is not facts and f["passes words on"] == passes]
            facts |= {
                f"{name} over a {whose}": facts[name] - max((f[name] for f in others), default=-1)
                for name in _COMPARED
            }
    message = {
        "relays": logit(relay.chance),
        "has an addressee": relay.to is not None,
        "by name": any(relay.to and overlaps(label, relay.to) for label in labels_in(heard)),
        "words in the text": min(len(heard.words) - len(frame.words), 20) / 5,
        "words in the frame": min(len(frame.words), 20) / 5,
    }
    said = [stem(word.plain) for word in frame.words[:_MOST_CUES]]
    return candidates, [
        Row([message, facts], [f"{job.intent in relaying} {word}" for word in said])
        for job, facts in zip(candidates, own, strict=True)
    ]


def _relaying(heard: Heard, jobs: Sequence[Job]) -> list[Intent]:
    """Those of the likeliest service that has any."""
    catalogue = heard.scene.catalogue
    members = next((own for job in jobs if (own := job.intent.members & catalogue.relaying)), 0)
    service = next(catalogue.services(members), None)
    return [
        intent
        for intent in (catalogue.intents_of(service) if service else ())
        if service and (task := catalogue.operation(intent, service)) and text_to_relay(task.fields)
    ]


def _belief(intent: Intent, jobs: Sequence[Job]) -> float:
    return logit(max((job.chance for job in jobs if job.intent is intent), default=0)) / 3


def _likeness(intent: Intent, frame: Heard) -> dict[str, float]:
    offers = frame.scene.catalogue.offers_in(intent)[:1]
    near = [one for offer in offers for one in (offer.vectors @ frame.scene.vector(frame.text)).tolist()]
    return {
        "frame likeness": 3 * max(near, default=0),
        "summary words": len(stems(intent.summary) & stems(frame.text)),
    }


def _addressing(intent: Intent | None, heard: Heard, frame: Heard, relay: Relay) -> dict[str, float]:
    focus = heard.scene.focus(intent.key) if intent else None
    fields = focus.form.fields if focus else {}
    to, said = addressee_field(fields), heard.text[relay.to.start : relay.to.end] if relay.to else ""
    named = named_options(to, said) if to else []
    return {
        "takes an addressee": to is not None,
        "addressee named": bool(named),
        "addressee named in full": any(not mention.weak for mention in named),
        "an option in the frame": any(named_options(f, frame.text) for f in fields.values() if f.lookup),
    }
