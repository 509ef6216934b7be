"""The places in a message that could be a field's value, found by the recogniser for its kind."""

from chatbot.understanding.evidence.mentions.by_kind import (
    MOMENTS,
    WORDED_KINDS,
    adjusted_in,
    fits,
    lengths,
    mentions,
)
from chatbot.understanding.evidence.mentions.options import (
    Found,
    named_options,
    named_tags,
    option_names,
    owners_flags,
)
from chatbot.understanding.evidence.mentions.states import states_named

__all__ = [
    "MOMENTS", "WORDED_KINDS", "Found", "adjusted_in", "fits", "lengths", "mentions",
    "named_options", "named_tags",
    "option_names", "owners_flags", "states_named",
]  # fmt: skip
