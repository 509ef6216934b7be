"""How a member of the class puts what the script has them say."""

from __future__ import annotations

from collections.abc import Sequence

from user_simulator.classroom.profiles import Profile
from user_simulator.classroom.speaker import Voice
from user_simulator.persona import PersonaClient

_ROLE = (
    "You play {name}, a {role} who is {style}, writing to the class's assistant bot. You are told what you "
    "mean to say. Put it in your own words, as one short message, and add no request or detail of your own."
)


def scripted(_person: Profile) -> Voice:
    return lambda message, _kept, _reply: message


def in_character(client: PersonaClient, person: Profile) -> Voice:
    role = f"teacher of {person.course}" if person.course else f"student of {' and '.join(person.courses)}"
    system = _ROLE.format(name=person.name, role=role, style=person.style)

    def voice(message: str, kept: Sequence[str], reply: str) -> str:
        lines = [reply and f"The bot wrote: {reply}", f"You mean to say: {message}"]
        lines += [f"Include exactly: {words}" for words in kept]
        text = client.speak(system, [], "\n".join(filter(None, lines)))
        # A detail that the model dropped would count against the bot.
        return text if text and all(words in text for words in kept) else message

    return voice
