"""A log line and Prometheus figures for each request and for each call to a service."""

from __future__ import annotations

import logging
import os
import time
from collections.abc import Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from prometheus_client import CollectorRegistry, Counter, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

from chatbot.calls import Call, Caller, Outcome

log = logging.getLogger(__name__)

_SECONDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 15, 60)
_METHODS = {"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"}
_POLLED = {"/healthz", "/metrics"}


class Metrics:
    def __init__(self) -> None:
        self._registry = own = CollectorRegistry()
        self.requests = Counter(
            "pptalk_requests", "HTTP requests", ["method", "route", "status"], registry=own
        )
        self.request_seconds = Histogram(
            "pptalk_request_seconds", "Time to answer", ["route"], buckets=_SECONDS, registry=own
        )
        self.model_seconds = Counter("pptalk_model_seconds", "Time spent in the local model", registry=own)
        self.calls = Counter("pptalk_calls", "Calls to services", ["outcome"], registry=own)
        self.call_seconds = Histogram(
            "pptalk_call_seconds", "Time services take", buckets=_SECONDS, registry=own
        )

    def exposition(self) -> bytes:
        """The sums over all of this server's workers, whichever of them is asked."""
        if "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
            return generate_latest(self._registry)
        workers = CollectorRegistry()
        MultiProcessCollector(workers)  # type: ignore[no-untyped-call]
        return generate_latest(workers)


def monitored(app: WSGIApplication, metrics: Metrics) -> WSGIApplication:
    def monitored_app(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        started = time.perf_counter()

        def record_and_start(status_line: str, *rest: Any) -> Any:
            seconds, status = time.perf_counter() - started, int(status_line[:3])
            method = environ["REQUEST_METHOD"] if environ["REQUEST_METHOD"] in _METHODS else "other"
            route = environ.get("pptalk.route", "unknown")
            metrics.requests.labels(method, route, status).inc()
            metrics.request_seconds.labels(route).observe(seconds)
            if route not in _POLLED or status >= 400:
                facts = {"method": method, "route": route, "status": status, "ms": round(seconds * 1000, 1)}
                log.info(
                    "request", extra={"facts": {"request_id": environ.get("pptalk.request_id"), **facts}}
                )
            return start_response(status_line, *rest)

        return app(environ, record_and_start)

    return monitored_app


class MonitoredCaller:
    def __init__(self, caller: Caller, metrics: Metrics) -> None:
        self._caller, self._metrics = caller, metrics

    def call(self, call: Call) -> Outcome:
        started = time.perf_counter()
        outcome = self._caller.call(call)
        seconds = time.perf_counter() - started
        self._metrics.calls.labels(outcome.kind).inc()
        self._metrics.call_seconds.observe(seconds)
        facts = {
            "service": call.service.id,
            "operation": call.operation.id,
            "outcome": outcome.kind,
            "status": outcome.status,
            "detail": outcome.detail,  # always the platform's own words
            "ms": round(seconds * 1000, 1),
        }
        log.log(
            logging.INFO if outcome.kind in ("done", "accepted", "refused") else logging.WARNING,
            "call",
            extra={"facts": facts},
        )
        return outcome
