"""Focus mode's triage, given the chatbot's recognisers and the encoder."""

from __future__ import annotations

from functools import cache, partial

from chatbot.understanding.values.dates import find_dates
from chatbot.understanding.values.spelling import is_english
from chatbot.understanding.values.times import find_times
from pptalk.models.llm import Llm
from pptalk.store.contract import Store
from sample_services.assistant.focus.desk import Desk
from sample_services.assistant.focus.translation import translated
from sample_services.assistant.focus.triage.llm_triager import LlmTriager
from sample_services.assistant.focus.triage.local_triager import LocalTriager
from sample_services.assistant.focus.triage.urgency import Embed
from sample_services.assistant.focus.triage.verdict import Recognisers

RECOGNISERS = Recognisers(find_dates, find_times, is_english)


def new_desk(store: Store, llm: Llm | None = None, *, patience: float | None = None) -> Desk:
    """`patience` is how many seconds to wait for the LLM, where that is less than its own timeout."""
    if llm is None:
        return Desk(store, local_triager())
    return Desk(
        store,
        local_triager(),
        LlmTriager(llm, local_triager(), patience),
        partial(translated, llm=llm, patience=patience),
    )


def load_embed() -> Embed:
    from pptalk.models.encoder import Encoder

    return Encoder.load().embed


@cache
def local_triager() -> LocalTriager:
    """One for the process. It loads the encoder when it first needs it."""
    return LocalTriager(RECOGNISERS, load_embed)
