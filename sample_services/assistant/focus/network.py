"""A user's contacts, the group that each belongs to, and what is known of them and of the user."""

from __future__ import annotations

import datetime as dt
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal, get_args

from pptalk.store.contract import Store
from sample_services.assistant.focus.deletions import Deletions
from sample_services.assistant.focus.message import digest
from sample_services.assistant.focus.triage.verdict import Verdict
from sample_services.assistant.records import Records

Relationship = Literal["friend", "family", "work", "unknown"]
FactKind = Literal["event", "like", "dislike", "request", "availability", "other"]
RELATIONSHIPS: tuple[Relationship, ...] = get_args(Relationship)
FACT_KINDS: tuple[FactKind, ...] = get_args(FactKind)
ONESELF = "me"  # the handle under which the user's own facts are kept


@dataclass(frozen=True, slots=True)
class Contact:
    user: str
    handle: str  # as in `Message.correspondent`, or `Message.thread` for a group chat
    name: str
    relationship: Relationship = "unknown"
    by_default: bool = False  # the user has not chosen the group, so it follows the groups that they lead
    renamed: bool = False  # replies greet them by `name`, and not by the sender's

    @property
    def key(self) -> str:
        return digest(self.user, self.handle)

    @property
    def is_group(self) -> bool:
        return self.handle.startswith(("group:", "class:"))


@dataclass(frozen=True, slots=True)
class Source:
    entry: str
    text: str
    sent: dt.datetime


@dataclass(frozen=True, slots=True)
class Fact:
    key: str
    user: str
    about: str  # a handle
    kind: FactKind
    words: str
    date: dt.date | None = None
    time: dt.time | None = None
    place: str | None = None
    source: Source | None = None  # None when the user wrote it down
    shared: bool = False  # replies may use it, as far as `disclosure` allows
    corrected: bool = False

    @property
    def marks(self) -> tuple[str, ...]:
        """What it is known by once deleted. A row that grows may give the same event another key."""
        return (self.key, digest(self.source.entry, self.kind, self.words.casefold())) if self.source else ()


class Network:
    def __init__(self, store: Store) -> None:
        self.contacts = Records(store, "assistant_focus_contacts", Contact, lambda c: {"user": c.user})
        self.facts = Records(
            store,
            "assistant_focus_facts",
            Fact,
            lambda f: {
                "user": f.user,
                "about": digest(f.user, f.about),
                "entry": f.source.entry if f.source else [],
            },
        )
        self.deletions = Deletions(store)

    def meet(self, contact: Contact) -> Contact:
        """The contact as it is kept. It is added if it is new: as unknown, if the user once deleted it."""
        if known := self.contacts.get(contact.key):
            return self.follow_default(known, contact.relationship)
        if self.deletions.when(contact.user, contact.handle):
            contact = replace(contact, relationship="unknown", by_default=False)
        self.contacts.create(contact.key, contact)
        return contact

    def follow_default(self, contact: Contact, default: Relationship) -> Contact:
        def moved(known: Contact) -> Contact:
            return replace(known, relationship=default) if known.by_default else known

        return contact if moved(contact) == contact else self.contacts.change(contact.key, moved) or contact

    def place(self, contact: Contact) -> None:
        """Add the contact, or move it to its group."""
        if not self.contacts.create(contact.key, contact):
            self.contacts.change(
                contact.key, lambda known: replace(known, relationship=contact.relationship, by_default=False)
            )

    def correct(self, key: str, name: str, relationship: Relationship) -> None:
        def corrected(known: Contact) -> Contact:
            renamed = known.renamed or name != known.name
            return replace(known, name=name, relationship=relationship, by_default=False, renamed=renamed)

        self.contacts.change(key, corrected)

    def known(self, user: str, handle: str) -> Contact | None:
        return self.contacts.get(digest(user, handle))

    def names(self, user: str) -> dict[str, str]:
        return {contact.handle: contact.name for contact in self.contacts.find(user=user)}

    def deleted_since(self, user: str, sent: dt.datetime, *handles: str) -> bool:
        """Has the user deleted any of these contacts, or everything, since that time?"""
        times = (self.deletions.when(user, handle) for handle in {ONESELF, *handles} if handle)
        return any(deleted and sent <= deleted for deleted in times)

    def about(self, user: str, handle: str) -> list[Fact]:
        """What the user wrote down, then the newest first."""
        facts = self.facts.find(about=digest(user, handle))
        return sorted(facts, key=lambda fact: -fact.source.sent.timestamp() if fact.source else float("-inf"))

    def learn(self, user: str, about: str, verdict: Verdict, source: Source) -> None:
        """Replaces what the same entry taught before it grew. Corrections and deletions stand."""
        for earlier in list(self.facts.find(entry=source.entry)):
            if not earlier.corrected:
                self.facts.delete(earlier.key)
        for fact in _facts(user, about, verdict, source):
            if not any(self.deletions.when(user, mark) for mark in fact.marks):
                self.facts.create(fact.key, fact)

    def delete_fact(self, fact: Fact, now: dt.datetime) -> None:
        for mark in fact.marks:
            self.deletions.note(fact.user, mark, now)
        self.facts.delete(fact.key)

    def forget(self, **where: str) -> None:
        for fact in list(self.facts.find(**where)):
            self.facts.delete(fact.key)


def _facts(user: str, about: str, verdict: Verdict, source: Source) -> Iterator[Fact]:
    def fact(kind: FactKind, words: str, *more: object) -> Fact:
        key = digest(user, about, kind, words.casefold(), *map(str, more))
        # People may be reminded of their own words. The user's go to nobody until approved.
        return Fact(key, user, about, kind, words, source=source, shared=about != ONESELF)

    if verdict.event and (verdict.date or verdict.location or verdict.period):
        when_and_where = verdict.date, verdict.time, verdict.location
        event = fact("event", verdict.event, *when_and_where)
        yield replace(event, date=verdict.date, time=verdict.time, place=verdict.location)
    for detail in verdict.details:
        if detail.kind != "request" or about != ONESELF:
            yield fact(detail.kind, detail.words)
