"""An owner's closing words, filled in, and less the parts that name a detail which was not given."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping

from chatbot.wording.phrases import capitalised

_PLACEHOLDER = re.compile(r"\{([^{}]+)\}")
_ASIDE = re.compile(r" ?\([^()]*\)")
_SENTENCE_END = re.compile(r"(?<=[.!?…])(?<!\b(?:Dr|Mr|Ms|St|No)\.)(?<!\bMrs\.) (?![a-z])")
_JOINT = re.compile(r"((?:[,;]| [-–—]) (?:(?:and|but|so) )?| (?:and|but) )")
_SUBJECT = re.compile(r"(?i)(?:i|we|you|your|our|it|they|please|see|thanks?)\b")


def closing_words(written: str, known: Mapping[str, str], empty: Collection[str]) -> str:
    """Empty if nothing is left, or if it names something that is neither known nor an empty detail."""

    def lacks(text: str) -> bool:
        return any(name not in known for name in _PLACEHOLDER.findall(text))

    if any(name not in known and name not in empty for name in _PLACEHOLDER.findall(written)):
        return ""
    sentences = []
    for sentence in _SENTENCE_END.split(_ASIDE.sub(lambda aside: aside[0] * (not lacks(aside[0])), written)):
        words = sentence.rstrip(".!?…")
        parts = ["", *_JOINT.split(words)]
        kept, is_cut = "", False
        for joint, clause in zip(parts[::2], parts[1::2], strict=True):
            if lacks(clause):
                is_cut = is_cut or not (kept and _PLACEHOLDER.fullmatch(clause))
            elif not is_cut or _SUBJECT.match(clause):  # any other may be the tail of the clause that went
                kept, is_cut = kept + joint + clause if kept or not joint else capitalised(clause), False
        sentences.append(kept and kept + sentence[len(words) :] if lacks(sentence) else sentence)
    return _PLACEHOLDER.sub(lambda match: known[match[1]], " ".join(filter(None, sentences)).strip())
