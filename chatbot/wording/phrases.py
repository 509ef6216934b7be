"""Values, lists and task names as a person would write them."""

from __future__ import annotations

import re
from collections.abc import Iterable
from datetime import date

from chatbot.dialogue.state import Task
from chatbot.dialogue.world import Intent, as_list
from pptalk.spec.model import Field, Json, Kind, Operation, Service
from pptalk.spec.records.naming import first_of
from pptalk.spec.words import LISTS, first_sentence, holds, listed, split_name, with_article

_LONGEST_OPTION = 200
_DESCRIBING = re.compile(
    "(?:book|reserve|schedule|cancel|move|change|find|list|get|create|update|delete|retrieve|send|add|remove)s"
)


def shown(field: Field, value: Json, today: date) -> str:
    if isinstance(value, list | tuple):
        return (
            listed(
                [shown(field, one, today) for one in value if one is not None], "and" if field.many else "or"
            )
            or "none"
        )
    if isinstance(value, bool):
        return "yes" if value else "no"
    if field.lookup:
        return clipped(field.synonyms.get(str(value), (str(value),))[0], _LONGEST_OPTION)
    if field.kind in (Kind.DATE, Kind.DATETIME) and not field.refers:
        day, _, time = value.partition("T")
        return " at ".join(filter(None, [day and day_text(date.fromisoformat(day), today), time]))
    if field.kind is Kind.INTEGER and field.synonyms.get(str(value)):
        return f"{value} ({field.synonyms[str(value)][0]})"
    if field.kind is Kind.CHOICE:
        return clipped(str(value), _LONGEST_OPTION).replace("_", " ")
    return str(value)


def numbered(items: Iterable[str], start: int = 1) -> str:
    return "".join(f"\n{number}. {item}" for number, item in enumerate(items, start)) + "\n"


def sentence(text: str) -> str:
    text = text.strip()
    return capitalised(text) + ("" if not text or text[-1] in '.!?…"”)' else ".")


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def clipped(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1].rstrip() + "…"


def spaced(name: str) -> str:
    return name if " " in name else " ".join(split_name(name)) or name


def errand(intent: Intent | Operation) -> str:
    """The task as it completes "I can…": "book a table"."""
    summary = first_sentence(intent.summary).rstrip(".")
    if len(summary) > 70:
        summary = re.split(r",| with | based on | by | using ", summary)[0]
    verb, _, rest = summary.partition(" ")
    if rest and _DESCRIBING.fullmatch(verb.lower()):
        summary = f"{verb[:-1]} {rest}"
    if not split_name(summary) or len(summary) > 70 or split_name(summary)[0].endswith("s"):
        summary = " ".join(split_name(intent.name if isinstance(intent, Intent) else intent.intent))
    summary = summary if summary[:2].isupper() else summary[:1].lower() + summary[1:]
    words = split_name(summary)
    is_a_verb = any(holds(words[:1], kind) for kind in ("record_verbs", "reading_verbs", "acting_verbs"))
    if len(words) == 2 and words[-1] in LISTS["bookings"] and not is_a_verb:
        return f"make {with_article(summary)}"
    return summary


def wishes_of(task: Task, intent: Intent, today: date) -> dict[str, str]:
    """Each thing that a business must be or have, in a few words."""
    said = {name: f"“{spaced(name)}”" for name, wanted in task.tags.items() if wanted}
    for name in dict.fromkeys([*task.values, *task.excluded]):
        if (key := intent.aliases.get(name, name)) not in intent.discriminative:
            continue
        field = intent.fields[key]
        if name in task.values:
            said[name] = f"{field.label} “{shown(field, task.values[name], today)}”"
        else:
            said[name] = f"{field.label} other than “{shown(field, as_list(task.excluded[name]), today)}”"
    return said


def day_text(day: date, today: date) -> str:
    return f"{day:%A} {day.day} {day:%B}" + ("" if day.year == today.year else f" {day.year}")


def contact_of(service: Service) -> str:
    known = (first_of(names, service.facts) for names in (("phone", "telephone", "phonenumber"), ("email",)))
    return " or ".join(clipped(service.facts[name], 80) for name in known if name)
