"""A language model behind any OpenAI-compatible server, asked for JSON."""

from __future__ import annotations

import json
import logging
import math
import os
import time
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from openai import APIStatusError, OpenAI

logger = logging.getLogger(__name__)

DEFAULT_TIMEOUT = 20.0  # seconds
_DEFAULT_PAUSE, _LONGEST_PAUSE = 5.0, 60.0  # seconds without requests after a 429
_MOST_TIMEOUTS = 3  # in a row, before the longest pause spares users the wait
_MOST_TOKENS = 2048  # a small model that starts repeating itself must stop
_MOST_BYTES = 1_000_000

# What each optional part of a request is called in the error of a server that lacks it.
_OPTIONAL_PARTS = {
    "response_format": ("response_format", "json_schema", "structured output", "schema", "grammar"),
    "temperature": ("temperature",),
    "max_tokens": ("max_tokens",),
}


class LlmFailed(Exception):
    """No usable answer. The message names the cause, and never holds a user's or the model's words."""

    def __init__(self, cause: str, *, tokens: int = 0, requested: bool = True) -> None:
        super().__init__(cause)
        self.tokens = tokens  # spent all the same
        self.requested = requested  # false when no request was sent


@dataclass(frozen=True, slots=True)
class LlmReply:
    data: dict[str, Any]  # a JSON object; servers that ignore the schema may fill it with anything
    tokens: int


class Llm:
    """Each `ask_json` sends at most one request. Safe to share between threads."""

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
        self._base_url = base_url
        self._api_key = api_key
        self._timeout = timeout
        self._most_tokens = most_tokens
        self._unsupported: frozenset[str] = frozenset()
        self._paused_until = 0.0
        self._timeouts = 0

    @classmethod
    def from_environment(cls, environment: Mapping[str, str] = os.environ) -> Llm | None:
        """None unless PPTALK_LLM_MODEL is set. Raises ValueError for settings that cannot work."""
        model = environment.get("PPTALK_LLM_MODEL", "").strip()
        if not model:
            return None
        base_url, api_key = environment.get("OPENAI_BASE_URL"), environment.get("OPENAI_API_KEY")
        if not base_url and not api_key:
            raise ValueError(
                "PPTALK_LLM_MODEL is set, but not where to find it. Set OPENAI_API_KEY for OpenAI, or "
                "OPENAI_BASE_URL for another server, such as http://127.0.0.1:11434/v1 for Ollama."
            )
        if base_url and not base_url.startswith(("http://", "https://")):
            raise ValueError("OPENAI_BASE_URL must start with http:// or https://.")
        timeout = _seconds(environment.get("PPTALK_LLM_TIMEOUT") or str(DEFAULT_TIMEOUT))
        if timeout is None:
            raise ValueError("PPTALK_LLM_TIMEOUT must be a number of seconds above 0, such as 20.")
        return cls(model, base_url=base_url or None, api_key=api_key, timeout=timeout)

    def warm_up(self) -> None:
        """Load the client, so that the first message need not. Nothing is sent."""
        _ = self._client.chat.completions

    def ask_json(self, system: str, user: str, schema: dict[str, Any]) -> LlmReply:
        """The model's answer as a JSON object, which the caller must still check. Raises `LlmFailed`."""
        try:
            return _read_reply(self._request(system, user, schema))
        except LlmFailed as failure:
            logger.warning("The language model %s gave no usable answer: %s", self.model, failure)
            raise

    @cached_property
    def _client(self) -> OpenAI:
        from openai import OpenAI  # takes a second to import, which the local engine should not pay

        # The client insists on a key, although local servers take none.
        return OpenAI(
            base_url=self._base_url, api_key=self._api_key or "none", timeout=self._timeout, max_retries=0
        )

    def _request(self, system: str, user: str, schema: dict[str, Any]) -> bytes:
        import openai

        if time.monotonic() < self._paused_until:
            raise LlmFailed("no requests go out for a while after a 429 or several timeouts", requested=False)
        # Some servers accept a schema and ignore it, and none shows it to the model for certain.
        shape = json.dumps(_outline(schema), ensure_ascii=False)
        system = f"{system}\n\nAnswer with one JSON object of this shape, and nothing else:\n{shape}"
        options, deadline = self._options(schema), time.monotonic() + self._timeout
        try:
            with self._client.chat.completions.with_streaming_response.create(
                model=self.model,
                messages=[
                    {"role": "system", "content": _encodable(system)},
                    {"role": "user", "content": _encodable(user)},
                ],
                **options,
            ) as response:
                return self._body(response.iter_bytes(), deadline)
        # The client's errors quote the server, which may quote the user: hence `from None`.
        except openai.APITimeoutError:
            raise self._too_slow() from None
        except openai.APIStatusError as error:
            raise LlmFailed(self._learn_from(error, options)) from None
        except openai.OpenAIError:
            raise LlmFailed("its server could not be reached (see OPENAI_BASE_URL)") from None

    def _body(self, pieces: Iterable[bytes], deadline: float) -> bytes:
        """The client's timeout is for each read, which a server that trickles its reply never hits."""
        body = bytearray()
        try:
            for piece in pieces:
                body += piece
                if time.monotonic() > deadline or len(body) > _MOST_BYTES:
                    break
            else:
                self._timeouts = 0
                return bytes(body)
        except Exception:  # the client passes on its HTTP library's own errors here
            if time.monotonic() <= deadline:
                raise LlmFailed("its server's reply broke off") from None
        raise LlmFailed("its server's reply is too long") if len(body) > _MOST_BYTES else self._too_slow()

    def _too_slow(self) -> LlmFailed:
        self._timeouts += 1
        if self._timeouts >= _MOST_TIMEOUTS:
            self._paused_until = time.monotonic() + _LONGEST_PAUSE
        return LlmFailed(f"no answer in {self._timeout:g} s (see PPTALK_LLM_TIMEOUT)")

    def _options(self, schema: dict[str, Any]) -> dict[str, Any]:
        described = {"name": "answer", "schema": schema, "strict": _is_strict(schema)}
        options = {
            "response_format": {"type": "json_schema", "json_schema": described},
            "temperature": 0,
            "max_tokens": self._most_tokens,
        }
        return {name: value for name, value in options.items() if name not in self._unsupported}

    def _learn_from(self, error: APIStatusError, sent: Mapping[str, Any]) -> str:
        """Adjust later requests to a refusal, and say what it was."""
        status = error.status_code
        if status == 429:
            pause = _seconds(error.response.headers.get("retry-after", "")) or _DEFAULT_PAUSE
            self._paused_until = time.monotonic() + min(pause, _LONGEST_PAUSE)
            return "its server is limiting requests (429)"
        if status in (401, 403):
            return f"its server refused the key ({status}; see OPENAI_API_KEY)"
        if status == 404:
            return "its server has no such model or route (404; see PPTALK_LLM_MODEL and OPENAI_BASE_URL)"
        complaint = error.response.text.lower()
        lacking = [part for part in sent if any(name in complaint for name in _OPTIONAL_PARTS[part])]
        if lacking and status in (400, 422, 500, 501):
            self._unsupported |= {lacking[0]}
            return f"its server does not take {lacking[0]}, which later requests leave out"
        return f"its server answered {status}"


def _seconds(text: str) -> float | None:
    try:
        seconds = float(text)
    except ValueError:
        return None
    return seconds if 0 < seconds < math.inf else None


def _encodable(text: str) -> str:
    """JSON from a browser can hold half a surrogate pair, which UTF-8 cannot."""
    return text.encode(errors="replace").decode()


def _outline(schema: dict[str, Any]) -> Any:
    """An answer with placeholders. Shown the schema itself, small models answer with the schema."""
    if "properties" in schema:
        return {name: _outline(part) for name, part in schema["properties"].items()}
    if "items" in schema:
        return [_outline(schema["items"])]
    choices = " | ".join(str(choice) or "empty" for choice in schema.get("enum", ()))
    return f"<{choices or schema.get('description') or schema.get('type', 'anything')}>"


def _is_strict(schema: Any) -> bool:
    """OpenAI enforces a schema only if every object in it is closed and requires all its properties."""
    if isinstance(schema, list):
        return all(map(_is_strict, schema))
    if not isinstance(schema, dict):
        return True
    if schema.get("type") == "object":
        required = set(schema.get("required", ())) == set(schema.get("properties", ()))
        if not required or schema.get("additionalProperties") is not False:
            return False
    return all(map(_is_strict, schema.values()))


def _read_reply(body: bytes) -> LlmReply:
    try:
        reply = json.loads(body)
        choice = reply["choices"][0]
        content, refusal = choice["message"].get("content"), choice["message"].get("refusal")
        tokens = int((reply.get("usage") or {}).get("total_tokens") or 0)
    except (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError):
        raise LlmFailed("its server's reply is not a chat completion (see OPENAI_BASE_URL)") from None
    if refusal or choice.get("finish_reason") == "content_filter":
        raise LlmFailed("it refused", tokens=tokens)
    try:
        # Without structured output, models think aloud first or wrap the object in a code fence.
        answer = content if content.lstrip().startswith("{") else content.rpartition("</think>")[2]
        data, _ = json.JSONDecoder().raw_decode(answer, answer.index("{"))
    except (ValueError, AttributeError, RecursionError):
        cut_short = choice.get("finish_reason") == "length"
        raise LlmFailed("its answer was cut short" if cut_short else "broken JSON", tokens=tokens) from None
    return LlmReply(data, tokens)
