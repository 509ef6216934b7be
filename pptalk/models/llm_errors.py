"""What an error from a language model's server means. Its text may quote the user, so none is passed on."""

from __future__ import annotations

import re
import time
from collections.abc import Collection, Mapping
from contextlib import suppress
from email.utils import mktime_tz, parsedate_tz
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from openai import APIStatusError

_LIMITED_PAUSE, _QUOTA_PAUSE, _LONGEST_PAUSE = 5.0, 300.0, 3600.0  # seconds
_NO_QUOTA = re.compile(r"insufficient_quota|billing_|credit_balance|spend_limit")
_FORMAT_NAMES = ("json_schema", "structured output", "schema", "grammar")


def refused_parameter(error: APIStatusError, sent: Collection[str]) -> str | None:
    """The parameter that the error blames or, where the server has no place to say, names first."""
    if error.status_code not in (400, 422, 500, 501):
        return None
    names = {name: name for name in sent}
    if "response_format" in sent:
        names |= dict.fromkeys(_FORMAT_NAMES, "response_format")
    complaint = str(error.param or error.response.text).lower()
    first = min((name for name in names if name in complaint), key=complaint.index, default="")
    return names.get(first)


def cause_of(error: APIStatusError) -> str:
    status = error.status_code
    if _has_no_quota(error):
        return f"its account's quota is used up ({status}; add credit or raise the spending limit)"
    if status == 429:
        return "its server is limiting requests (429)"
    if status in (401, 403):
        return f"its server refused the key ({status}; see OPENAI_API_KEY)"
    if status == 404:
        return "its server has no such model or route (404; see PPTALK_LLM_MODEL and OPENAI_BASE_URL)"
    return f"its server answered {status}"


def pause_after(error: APIStatusError) -> float:
    """For how many seconds no request should go out."""
    if (asked := _asked_for(error.response.headers)) is not None:
        return min(asked, _LONGEST_PAUSE)
    return _QUOTA_PAUSE if _has_no_quota(error) else _LIMITED_PAUSE if error.status_code == 429 else 0


def _has_no_quota(error: APIStatusError) -> bool:
    """OpenAI answers 429 to this too, although waiting does not mend it."""
    return error.status_code == 402 or _NO_QUOTA.search(f"{error.code} {error.type}") is not None


def _asked_for(headers: Mapping[str, str]) -> float | None:
    for name, in_a_second in (("retry-after-ms", 1000), ("retry-after", 1)):
        with suppress(ValueError):
            if (delay := float(headers.get(name, ""))) >= 0:
                return delay / in_a_second
    with suppress(ValueError, OverflowError):
        if date := parsedate_tz(headers.get("retry-after")):
            return max(mktime_tz(date) - time.time(), 0)
    return None
