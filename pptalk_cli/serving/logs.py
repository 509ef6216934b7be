"""One JSON object a line on standard error, holding nothing that a person typed."""

from __future__ import annotations

import json
import logging
import re
import traceback
from datetime import UTC, datetime
from typing import Any

from flask import has_request_context

from pptalk.web.app import request_id

OWN_PACKAGES = ("pptalk", "chatbot", "pptalk_registry", "oas_converter", "sample_services", "pptalk_cli")
# Gunicorn goes on to quote the client's address and the request line.
_QUOTES_THE_REQUEST = re.compile(r"^(Invalid request|Error handling request).*", re.DOTALL)


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line: dict[str, Any] = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "pid": record.process,
            "message": _QUOTES_THE_REQUEST.sub(r"\1", record.getMessage()),
            **({"request_id": request_id()} if has_request_context() else {}),
            **getattr(record, "facts", {}),
        }
        if record.exc_info and (error := record.exc_info[1]):
            # An exception's message often quotes the value that caused it. Its place never does.
            line["error"] = type(error).__name__
            frames = traceback.extract_tb(error.__traceback__)
            line["trace"] = [f"{frame.filename}:{frame.lineno} {frame.name}" for frame in frames]
        return json.dumps(line)


def log_config(level: str) -> dict[str, Any]:
    """For `logging.config.dictConfig`. Libraries speak only of trouble: their info lines quote URLs."""
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"json": {"()": JsonLines}},
        "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "json"}},
        "root": {"level": "ERROR" if level == "error" else "WARNING", "handlers": ["stderr"]},
        "loggers": {
            **{name: {"level": level.upper()} for name in OWN_PACKAGES},
            "gunicorn.error": {"level": level.upper(), "handlers": [], "propagate": True},
            "gunicorn.access": {"level": "CRITICAL", "handlers": [], "propagate": False},
        },
    }
