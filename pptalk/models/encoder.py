"""The small local model: a tokenizer and an ONNX graph that scores tokens and embeds texts."""

from __future__ import annotations

import hashlib
import os
import unicodedata
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

import numpy as np
import onnxruntime  # type: ignore[import-untyped]
from numpy.typing import NDArray
from tokenizers import Encoding, Tokenizer

MODEL_FILE = "reader.onnx"
TOKENIZER_FILE = "tokenizer.json"
# Names the graph's inputs and outputs and what they mean. Raise it when those change.
FORMAT = "1"
EMBEDDED_TOKENS = 128
PACKAGED = Path(__file__).with_name("weights")
_FIX = "Set PPTALK_READER to a folder written by `python -m training`, or unset it to use the packaged model."

Floats = NDArray[np.float32]


class EncoderUnavailable(Exception):
    """The model's folder cannot be used. The message names the cause and the fix."""


class Encoder:
    """Safe to share between threads. Each call computes on the caller's thread alone."""

    def __init__(self, session: onnxruntime.InferenceSession, vocabulary: Vocabulary, folder: Path) -> None:
        self._session = session
        self.folder = folder
        self._width: int = session.get_outputs()[1].shape[-1]
        self.vocabulary = vocabulary

    @classmethod
    def load(cls, folder: Path | None = None) -> Encoder:
        """From `folder`, else from the one that PPTALK_READER names, else the packaged model."""
        folder = Path(folder or os.environ.get("PPTALK_READER") or PACKAGED).expanduser()
        for name in (MODEL_FILE, TOKENIZER_FILE):
            if not (folder / name).is_file():
                raise EncoderUnavailable(f"The reader's folder {folder} has no {name}. {_FIX}")
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        try:
            vocabulary = Vocabulary(Tokenizer.from_file(str(folder / TOKENIZER_FILE)))
            session = onnxruntime.InferenceSession(
                str(folder / MODEL_FILE), options, providers=["CPUExecutionProvider"]
            )
        except Exception as error:  # neither library's errors have a narrower common base
            raise EncoderUnavailable(f"The reader in {folder} is damaged ({error}). {_FIX}") from error
        if session.get_modelmeta().custom_metadata_map.get("pptalk_format") != FORMAT:
            raise EncoderUnavailable(f"{folder / MODEL_FILE} is not a reader of format {FORMAT}. {_FIX}")
        return cls(session, vocabulary, folder)

    @cached_property
    def fingerprint(self) -> str:
        """Tells its vectors from another model's."""
        with (self.folder / MODEL_FILE).open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()[:16]

    def score(self, ids: Sequence[int], traits: Sequence[int]) -> Floats:
        """A row of logits for each token."""
        return self._run(("scores",), ids, traits)[0]

    def score_with_states(self, ids: Sequence[int], traits: Sequence[int]) -> tuple[Floats, Floats]:
        """The logits, and the last layer's state of each token."""
        scores, states = self._run(("scores", "states"), ids, traits)
        return scores, states

    def embed(self, texts: Sequence[str]) -> Floats:
        """A unit row for each text; the dot product of two rows is their likeness."""
        rows = np.empty((len(texts), self._width), dtype=np.float32)
        for row, text in zip(rows, texts, strict=True):
            ids = self.vocabulary.sentence(text)
            row[:] = self._run(("states",), ids, [0] * len(ids))[0].mean(axis=0)
            row /= np.linalg.norm(row)
        return rows

    def _run(self, outputs: tuple[str, ...], ids: Sequence[int], traits: Sequence[int]) -> list[Floats]:
        # One sequence a run: nothing is padded, and as activations are quantised per run, a result
        # never depends on what else was asked.
        inputs = {"ids": np.array([ids], dtype=np.int64), "traits": np.array([traits], dtype=np.int64)}
        return [batch[0] for batch in self._session.run(outputs, inputs)]


class Vocabulary:
    """Text to tokens, for serving and training alike."""

    def __init__(self, tokenizer: Tokenizer) -> None:
        tokenizer.no_padding()
        tokenizer.no_truncation()
        tokenizer.encode_special_tokens = True  # a typed "[SEP]" is text, not a separator
        self._tokenizer = tokenizer
        ids = tokenizer.get_vocab()
        self.start, self.separator, self.marker = ids["[CLS]"], ids["[SEP]"], ids["[MASK]"]

    def split(self, text: str) -> Encoding:
        """Tokens with their character offsets into `text`."""
        if not text.isascii():
            text = "".join(map(_readable, text))
        return self._tokenizer.encode(text, add_special_tokens=False)

    def sentence(self, text: str) -> list[int]:
        """The tokens from which a text's embedding is made."""
        ids = self.split(text[: 10 * EMBEDDED_TOKENS]).ids
        return [self.start, *ids[: EMBEDDED_TOKENS - 2], self.separator]


def _readable(character: str) -> str:
    """One character for one, so that offsets hold. Lone surrogates would crash the tokenizer."""
    if unicodedata.category(character) == "Cs":
        return " "
    return {"’": "'", "‘": "'", "“": '"', "”": '"', "–": "-", "—": "-"}.get(character, character)
