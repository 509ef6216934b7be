"""The demo's sample businesses: served on a loopback port of their own, and kept registered."""

from __future__ import annotations

import hashlib
import json
import socket
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from wsgiref.types import WSGIApplication

from werkzeug.serving import WSGIRequestHandler, make_server

from chatbot.accounts import service_app
from pptalk.models.llm import Llm
from pptalk.store.contract import Conflict, Document, Store
from pptalk.web.access import Principal
from pptalk.web.app import new_app
from pptalk.web.dispatch import by_prefix
from pptalk_cli.samples.demo_assistant import register_assistant, served_assistant
from pptalk_cli.serving.secret_key import secret_key
from pptalk_cli.settings import DEMO_OWNER, Settings
from pptalk_registry.registry import Registry
from sample_services.catalogue import samples

LOOPBACK = "127.0.0.1"
DEMO, REGISTERED = "demo", "registered"


def prepare_demo(settings: Settings) -> tuple[Settings, socket.socket]:
    """Register the samples. Gives the settings under which they can be called, and their listener."""
    with closing(settings.open_store()) as store:
        record = store.get(DEMO, REGISTERED)
        last: Document = record.document if record else {"port": 0, "digests": {}}
        listener = _listen_preferring(last["port"])
        port = listener.getsockname()[1]
        origin = f"http://{LOOPBACK}:{port}"
        now = {"format": 1, "port": port, "digests": _register(store, origin, last["digests"])}
        register_assistant(store, secret_key(settings, store), origin)
        with suppress(Conflict):
            store.put(DEMO, REGISTERED, now, expected_version=record.version if record else 0)
    # This one port, so that the demo opens nothing else on the machine to a stranger's spec.
    allowed = (*settings.allow_hosts, f"{LOOPBACK}:{port}")
    return replace(settings, samples_origin=origin, allow_hosts=allowed), listener


def samples_app(store: Store, settings: Settings) -> WSGIApplication:
    """`settings` are those that `prepare_demo` gave."""
    llm = None
    with suppress(ValueError):  # building the platform reports a bad setting
        llm = Llm.from_environment()
    assistant = served_assistant(store, secret_key(settings, store), str(settings.samples_origin), llm)
    return by_prefix(
        {
            "": new_app(__name__, static_folder=None),
            service_app.PREFIX: service_app.create_app(store, lambda _token: None),
            **{sample.prefix: sample.app for sample in [*samples(store), assistant]},
        }
    )


@contextmanager
def running_demo(settings: Settings) -> Iterator[Settings]:
    """Serve the samples from a thread, for a platform that is built in this process."""
    settings, listener = prepare_demo(settings)
    with listener, closing(settings.open_store()) as store:
        app = samples_app(store, settings)
        server = make_server(LOOPBACK, 0, app, threaded=True, request_handler=_Quiet, fd=listener.fileno())
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield settings
        finally:
            server.shutdown()


def _listen_preferring(port: int) -> socket.socket:
    """The last run's port keeps the documents, and so the tasks under way, as they were."""
    with suppress(OSError):
        return socket.create_server((LOOPBACK, port))
    return socket.create_server((LOOPBACK, 0))


def _register(store: Store, origin: str, earlier: dict[str, str]) -> dict[str, str]:
    """Write only samples that are missing or have changed, so that edits made in the studio last."""
    registry, digests = Registry(store), {}
    present = {listing.id for listing in registry.list(owner=DEMO_OWNER, limit=10_000)}
    for sample in samples(store):
        document = sample.document_at(origin)
        digests[sample.slug] = hashlib.sha256(json.dumps(document).encode()).hexdigest()
        if sample.slug not in present or earlier.get(sample.slug) != digests[sample.slug]:
            registry.ensure(sample.slug, document, by=Principal(DEMO_OWNER, admin=True))
    return digests


class _Quiet(WSGIRequestHandler):
    def log(self, *_: object) -> None:
        """A request line holds what the user typed."""
