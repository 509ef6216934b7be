"""Puts a finished reply into the sender's language. The model sees it alone, so has nothing to leak."""

from __future__ import annotations

import json
import re

from pptalk.models.llm import Llm
from sample_services.assistant.focus.asking import ask, closed_object

_INSTRUCTION = """\
Translate the text in the user's JSON into the language that it names. Keep its tone, its names and its \
digits. Add nothing, drop nothing, and do not answer it."""
_SCHEMA = closed_object(translation={"type": "string"})
_CHECKED = re.compile(r"\d+|https?:|www\.|@")


def translated(reply: str, language: str, llm: Llm, patience: float | None) -> str:
    """The reply as it was, if the model fails or changes a number or the length too much."""
    given = json.dumps({"language": language, "text": reply}, ensure_ascii=False)
    answer = ask(llm, _INSTRUCTION, given, _SCHEMA, patience).get("translation")
    if not isinstance(answer, str) or not len(reply) / 5 < len(answer) < len(reply) * 2:
        return reply
    answer = " ".join(answer.encode(errors="replace").decode().split())
    return answer if sorted(_CHECKED.findall(answer)) == sorted(_CHECKED.findall(reply)) else reply
