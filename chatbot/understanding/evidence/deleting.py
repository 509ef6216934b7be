"""Whether a message has a verb for getting rid of something."""

from __future__ import annotations

import re

from chatbot.understanding.spans import stems

_DELETES = re.compile(
    r"\b(del|delet\w+|remov\w+|eras\w+|drop|bin|trash|wipe|purge|destroy|kill|nuke|scrap|ditch"
    r"|discard|cancel|call off|rid of|clear|throw|chuck|revoke"
    r"|take \w+ (\w+ ){0,5}(down|off|out)|take (down|off|out)|can go)\b",
    re.IGNORECASE,
)


def has_a_deleting_verb(text: str, summary: str) -> bool:
    """One of the usual ones, or the operation's own."""
    return bool(_DELETES.search(text) or stems(text) & stems(summary.partition(" ")[0]))
