"""A language model behind any OpenAI-compatible server, asked for JSON."""

from __future__ import annotations

import json
import logging
import math
import os
import threading
import time
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Future
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from pptalk.models.llm_errors import cause_of, pause_after, refused_parameter
from pptalk.models.llm_requests import messages, options

if TYPE_CHECKING:
    from openai import OpenAI

logger = logging.getLogger(__name__)

OPENAI_URL = "https://api.openai.com/v1"
DEFAULT_TIMEOUT = 20.0  # seconds
_MOST_TIMEOUTS, _SLOW_PAUSE = 3, 60.0  # so many in a row, and users are spared the wait for so long
_MOST_TOKENS = 2048  # a small model that starts repeating itself must stop
_MOST_BYTES = 1_000_000

_Question = tuple[str, str, dict[str, Any]]  # the instructions, the input and the answer's schema
_NOBODYS_QUESTION: _Question = (
    "Say whether you are ready.",
    "Ready?",
    {
        "type": "object",
        "properties": {"ready": {"type": "boolean"}},
        "required": ["ready"],
        "additionalProperties": False,
    },
)


class LlmFailed(Exception):
    """No usable answer. The message names the cause, and never holds a user's or the model's words."""

    def __init__(self, cause: str, *, tokens: int = 0, requested: bool = True) -> None:
        super().__init__(cause)
        self.tokens = tokens  # spent all the same
        self.requests = int(requested)

    @property
    def requested(self) -> bool:
        return self.requests > 0


@dataclass(frozen=True, slots=True)
class LlmReply:
    data: dict[str, Any]  # a JSON object; servers that ignore the schema may fill it with anything
    tokens: int
    requests: int = 1


@dataclass(slots=True)
class _Asking:
    deadline: float
    requests: int = 0


class _Refused(Exception):
    def __init__(self, parameter: str) -> None:
        self.parameter = parameter


class Llm:
    """A request is sent again only if its server refuses a parameter. Safe to share between threads."""

    def __init__(
        self,
        model: str,
        *,
        base_url: str | None = None,
        api_key: str | None = None,
        timeout: float = DEFAULT_TIMEOUT,
        most_tokens: int = _MOST_TOKENS,
    ) -> None:
        self.model = model
        # Left to itself, the client takes an empty variable for an address.
        self.base_url = base_url or os.environ.get("OPENAI_BASE_URL", "").strip() or OPENAI_URL
        self._api_key = api_key
        self._timeout = timeout
        self._most_tokens = most_tokens
        self._unsupported: frozenset[str] = frozenset()
        self._supported: frozenset[str] = frozenset()
        self._paused_until, self._paused_for = 0.0, ""
        self._timeouts = 0

    @classmethod
    def from_environment(cls, environment: Mapping[str, str] = os.environ) -> Llm | None:
        """None unless PPTALK_LLM_MODEL is set. Raises ValueError for settings that cannot work."""
        model = environment.get("PPTALK_LLM_MODEL", "").strip()
        if not model:
            return None
        base_url = environment.get("OPENAI_BASE_URL", "").strip()
        api_key = environment.get("OPENAI_API_KEY", "").strip()
        if not base_url and not api_key:
            raise ValueError(
                "PPTALK_LLM_MODEL is set, but not where to find it. Set OPENAI_API_KEY for OpenAI, or "
                "OPENAI_BASE_URL for another server, such as http://127.0.0.1:11434/v1 for Ollama."
            )
        if base_url and not base_url.startswith(("http://", "https://")):
            raise ValueError("OPENAI_BASE_URL must start with http:// or https://.")
        timeout = _seconds(environment.get("PPTALK_LLM_TIMEOUT", "").strip() or str(DEFAULT_TIMEOUT))
        if timeout is None:
            raise ValueError("PPTALK_LLM_TIMEOUT must be a number of seconds above 0, such as 20.")
        return cls(model, base_url=base_url or OPENAI_URL, api_key=api_key, timeout=timeout)

    def warm_up(self) -> None:
        """Load the client, so that the first message need not. Nothing is sent."""
        _ = self._client.chat.completions

    def ask_json(self, system: str, user: str, schema: dict[str, Any]) -> LlmReply:
        """The model's answer as a JSON object, which the caller must still check. Raises `LlmFailed`."""
        self.warm_up()  # which is no part of the server's time
        asking = _Asking(time.monotonic() + self._timeout)
        try:
            return LlmReply(*_read_reply(self._ask((system, user, schema), asking)), asking.requests)
        except LlmFailed as failure:
            failure.requests = asking.requests
            logger.warning("The language model %s gave no usable answer: %s", self.model, failure)
            raise

    @cached_property
    def _client(self) -> OpenAI:
        from openai import OpenAI  # takes a second to import, which the local engine should not pay

        # The client insists on a key, although local servers take none.
        return OpenAI(
            base_url=self.base_url, api_key=self._api_key or "none", timeout=self._timeout, max_retries=0
        )

    def _ask(self, question: _Question, asking: _Asking) -> bytes:
        refused = self._unsupported
        while True:
            try:
                return self._request(question, refused, asking)
            except _Refused as refusal:
                parameter = refusal.parameter
            if parameter not in self._supported | self._unsupported:
                self._learn_what_is_lacking(asking)
            refused |= self._unsupported | {parameter}

    def _learn_what_is_lacking(self, asking: _Asking) -> None:
        """A stranger's text can cause a refusal, so only that of a question without any holds for all."""
        try:
            self._request(_NOBODYS_QUESTION, self._unsupported, asking)
        except _Refused as refusal:
            self._unsupported |= {refusal.parameter}
            logger.info("The language model %s takes no %s", self.model, refusal.parameter)

    def _request(self, question: _Question, refused: frozenset[str], asking: _Asking) -> bytes:
        if (left := self._paused_until - time.monotonic()) > 0:
            raise LlmFailed(f"{self._paused_for}, so no requests go out for {math.ceil(left)} s")
        sent = options(question[2], self._most_tokens, refused, at_openai=self.base_url == OPENAI_URL)
        asking.requests += 1
        try:
            body = _by(asking.deadline, lambda: self._send(question, sent, asking.deadline))
        except TimeoutError:
            cause = f"no answer in {self._timeout:g} s (see PPTALK_LLM_TIMEOUT)"
            self._timeouts += 1
            if self._timeouts >= _MOST_TIMEOUTS:
                self._pause(_SLOW_PAUSE, cause)
            raise LlmFailed(cause) from None
        self._timeouts = 0
        self._supported |= set(sent)
        return body

    def _send(self, question: _Question, sent: Mapping[str, Any], deadline: float) -> bytes:
        import openai

        try:
            with self._client.chat.completions.with_streaming_response.create(
                model=self.model, messages=messages(*question), **sent
            ) as response:
                return _body(response.iter_bytes(), deadline)
        # The client's errors quote the server, which may quote the user: hence `from None`.
        except openai.APITimeoutError:
            raise TimeoutError from None
        except openai.APIStatusError as error:
            if parameter := refused_parameter(error, sent):
                raise _Refused(parameter) from None
            self._pause(pause_after(error), cause := cause_of(error))
            raise LlmFailed(cause) from None
        except openai.OpenAIError:
            raise LlmFailed("its server could not be reached (see OPENAI_BASE_URL)") from None

    def _pause(self, seconds: float, cause: str) -> None:
        if (until := time.monotonic() + seconds) > self._paused_until:
            self._paused_until, self._paused_for = until, cause


def _by(deadline: float, work: Callable[[], bytes]) -> bytes:
    """Raises TimeoutError. The client's own timeout is for each read, which a trickle never hits."""
    result: Future[bytes] = Future()

    def run() -> None:
        try:
            result.set_result(work())
        except Exception as error:
            result.set_exception(error)

    # Not a pool's thread, which would keep the program from ending while it waits.
    threading.Thread(target=run, name="llm", daemon=True).start()
    return result.result(deadline - time.monotonic())


def _body(pieces: Iterable[bytes], deadline: float) -> bytes:
    body = bytearray()
    try:
        for piece in pieces:
            body += piece
            if time.monotonic() > deadline or len(body) > _MOST_BYTES:
                break
        else:
            return bytes(body)
    except Exception:  # the client passes on its HTTP library's own errors here
        if time.monotonic() <= deadline:
            raise LlmFailed("its server's reply broke off") from None
    raise LlmFailed("its server's reply is too long") if len(body) > _MOST_BYTES else TimeoutError


def _seconds(text: str) -> float | None:
    try:
        seconds = float(text)
    except ValueError:
        return None
    return seconds if 0 < seconds < math.inf else None


def _read_reply(body: bytes) -> tuple[dict[str, Any], int]:
    """The answer, and the tokens that it took."""
    try:
        reply = json.loads(body)
        choice = reply["choices"][0]
        content, refusal = choice["message"].get("content"), choice["message"].get("refusal")
        tokens = int((reply.get("usage") or {}).get("total_tokens") or 0)
    except (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError):
        raise LlmFailed("its server's reply is not a chat completion (see OPENAI_BASE_URL)") from None
    if refusal or choice.get("finish_reason") == "content_filter":
        raise LlmFailed("it refused", tokens=tokens)
    if choice.get("finish_reason") == "length":  # an object in it may be only a draft in the model's thoughts
        raise LlmFailed("its answer was cut short at the limit of tokens", tokens=tokens)
    try:
        # Without structured output, models think aloud first or wrap the object in a code fence.
        answer = content if content.lstrip().startswith("{") else content.rpartition("</think>")[2]
        data, _ = json.JSONDecoder().raw_decode(answer, answer.index("{"))
    except (ValueError, AttributeError, RecursionError):
        raise LlmFailed("broken JSON", tokens=tokens) from None
    return data, tokens
