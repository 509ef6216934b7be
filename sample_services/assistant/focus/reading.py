"""What was read from a file of messages."""

from __future__ import annotations

from dataclasses import dataclass, field

from sample_services.assistant.focus.message import Message


@dataclass(slots=True)
class Reading:
    messages: dict[int, Message] = field(default_factory=dict)  # by the number of their first line
    problems: dict[int, str] = field(default_factory=dict)  # the lines that were left out, and why
    notes: list[str] = field(default_factory=list)  # what had to be assumed
