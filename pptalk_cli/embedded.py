"""PPTalk inside your own program: give it specs, send messages, get turns. No server runs."""

from __future__ import annotations

import hashlib
import json
import os
from collections.abc import Iterable, Mapping
from contextlib import ExitStack, closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Self

from pptalk.models.llm import Llm
from pptalk.spec.documents.parsing import parse_document
from pptalk.vault import Vault
from pptalk_cli.serving.mail_settings import check_mail_settings
from pptalk_cli.serving.monitoring import Metrics
from pptalk_cli.serving.secret_key import secret_key
from pptalk_cli.serving.wiring import new_chatbot, new_registry, new_sweeper, new_telling
from pptalk_cli.settings import Settings
from pptalk_registry.registry import ADMIN

Spec = Mapping[str, Any] | str | os.PathLike[str]
Turn = dict[str, Any]


class PPTalk:
    """A chatbot for these specs, each a parsed document or the path of a JSON or YAML file.

    With neither `data` nor `mongo_uri`, everything is forgotten on `close`. Safe to share between threads.
    """

    def __init__(
        self,
        *specs: Spec,
        allow_hosts: Iterable[str] = (),
        data: str | os.PathLike[str] | None = None,
        mongo_uri: str | None = None,
    ) -> None:
        with ExitStack() as resources:
            folder = Path(data or resources.enter_context(TemporaryDirectory(prefix="pptalk-")))
            hosts = (allow_hosts,) if isinstance(allow_hosts, str) else tuple(allow_hosts)
            settings = Settings(data=folder, mongo_uri=mongo_uri, allow_hosts=hosts)
            check_mail_settings(settings)
            store = resources.enter_context(closing(settings.open_store()))
            key = secret_key(settings, store)
            self.vault, self.telling = Vault(store, key), new_telling(settings, store, key)
            self._registry = new_registry(store, self.vault)
            for spec in specs:
                self.register(spec)
            self._chatbot = new_chatbot(
                settings, store, self.vault, Metrics(), Llm.from_environment(), self.telling.hosted
            )
            self.telling.courier.start()
            resources.callback(self.telling.courier.stop)
            resources.callback(self.telling.courier.flush)  # a temporary store takes its outbox with it
            sweeper = new_sweeper(store)
            sweeper.start()
            resources.callback(sweeper.stop)
            self._resources = resources.pop_all()

    def register(self, spec: Spec, *, id: str | None = None) -> str:
        """Add a service and return its id. One with the same `id` is replaced. Raises SpecError.

        Without an `id`, the same document always gets the same one, so a restart adds no copies.
        """
        document = dict(spec) if isinstance(spec, Mapping) else parse_document(Path(spec).read_bytes())
        id = id or hashlib.sha256(json.dumps(document, default=str).encode()).hexdigest()[:24]
        return self._registry.ensure(id, document, by=ADMIN).id

    def remove(self, service: str) -> None:
        self._registry.delete(service, by=ADMIN)

    def open(self, *, timezone: str | None = None, reference_time: str | None = None) -> Turn:
        """Start a conversation. The greeting's "conversation" is its id."""
        return self._chatbot.open(timezone=timezone, reference_time=reference_time)

    def send(
        self, conversation: str, text: str, *, message_id: str | None = None, command: Any = None
    ) -> Turn:
        """The same `message_id` again gives the same turn. `command` is that of a chosen button."""
        return self._chatbot.send(conversation, text, message_id=message_id, command=command)

    def close(self) -> None:
        self._resources.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
