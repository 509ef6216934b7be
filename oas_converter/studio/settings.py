"""What an operator can decide about the studio."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Settings:
    sign_up_open: bool = True
    demo_owner: str | None = None  # anyone may become this owner with one click
    mail_page: str = ""  # where mail is shown, if it is not sent
