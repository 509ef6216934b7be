"""Everything that an operator can set, with its default."""

from __future__ import annotations

import os
from dataclasses import dataclass, field
from pathlib import Path

from pptalk.store.contract import Store

APPS = ("chatbot", "registry", "converter")
DEMO_OWNER = "demo"
DATABASE_FILE = "pptalk.sqlite3"
MOST_DEFAULT_WORKERS = 8  # each holds its own model and catalogue


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _variable(name: str) -> str:
    return os.environ.get(name, "").strip()


@dataclass(frozen=True)
class Settings:
    data: Path = Path("pptalk-data")
    mongo_uri: str | None = field(default=None, repr=False)
    host: str = "127.0.0.1"
    port: int = 8000
    workers: int = field(default_factory=lambda: min(cores(), MOST_DEFAULT_WORKERS))
    allow_hosts: tuple[str, ...] = ()
    proxies: int = 0
    rate_limit: str = "300/minute"
    call_timeout: float = 15.0
    conversation_days: float = 7.0
    sign_up: bool = True
    chat_sign_up: bool = True
    log_level: str = "info"
    # Secrets come from the environment alone: anyone on the machine can read a command line.
    admin_token: str | None = field(default_factory=lambda: os.environ.get("PPTALK_ADMIN_TOKEN"), repr=False)
    secret_key: str | None = field(default_factory=lambda: os.environ.get("PPTALK_SECRET_KEY"), repr=False)
    smtp_url: str = field(default_factory=lambda: _variable("PPTALK_SMTP_URL"), repr=False)
    mail_from: str = field(default_factory=lambda: _variable("PPTALK_MAIL_FROM"))
    public_url: str = field(default_factory=lambda: _variable("PPTALK_PUBLIC_URL").rstrip("/"))
    apps: tuple[str, ...] = APPS
    samples_origin: str | None = None  # where the demo serves its samples; None outside the demo

    @property
    def keeps_mail(self) -> bool:
        """The demo shows its mail on a page, unless it has a server to send it to."""
        return self.samples_origin is not None and not self.smtp_url

    @property
    def serves_links(self) -> bool:
        """Whether it has the pages that mail links to. A registry alone has none."""
        return self.apps != ("registry",)

    def open_store(self) -> Store:
        if self.mongo_uri:
            from pptalk.store.mongo import MongoStore

            return MongoStore(self.mongo_uri)
        from pptalk.store.sqlite import SqliteStore

        return SqliteStore(self.data / DATABASE_FILE)
