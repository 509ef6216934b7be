"""A draft during one request, with its upload and its live service."""

from __future__ import annotations

import json
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from oas_converter.studio.answers import (
    Answers,
)
from oas_converter.studio.carrying import carry_over, without_carried
from oas_converter.studio.composing import Composed, compose
from oas_converter.studio.context import Studio, as_owner
from oas_converter.studio.drafts import Draft, Upload
from oas_converter.studio.opening import changed_keys, read_opening
from oas_converter.studio.reviewing import (
    Reviewable,
    reviewable,
)
from oas_converter.studio.suggestions import Suggestions, suggest
from pptalk.listings import UnknownService
from pptalk.spec.operations.endpoints import Endpoint, endpoints_of

COMPETITORS_READ = 100


@dataclass
class Work:
    """A large upload is read only if the page needs it, and then once."""

    studio: Studio
    draft: Draft
    wanted_task: str = ""

    @cached_property
    def upload(self) -> Upload | None:
        return self.studio.drafts.upload(self.draft)

    @property
    def document(self) -> dict[str, Any]:
        return self.upload.document if self.upload else {}

    @cached_property
    def endpoints(self) -> dict[str, Endpoint]:
        """The ticked ones."""
        return {one.id: one for one in endpoints_of(self.document) if one.id in self.draft.answers.offered}

    @property
    def task(self) -> str:
        return self.wanted_task if self.wanted_task in self.endpoints else next(iter(self.endpoints), "")

    @cached_property
    def reviewable(self) -> Reviewable:
        return reviewable(self.document, self.endpoints[self.task])

    @cached_property
    def live_revision(self) -> int:
        """0 until it is published. Read once, so that no write slips between composing and publishing."""
        try:
            return self.studio.registry.listing(self.draft.id, by=as_owner()).revision
        except UnknownService:
            return 0

    @cached_property
    def live(self) -> dict[str, Any]:
        return self.studio.registry.get(self.draft.id, by=as_owner(), revision=self.live_revision)

    @property
    def is_overtaken(self) -> bool:
        """Whether publishing would undo a change that was made elsewhere since the draft began."""
        if self.live_revision in (0, self.draft.revision):
            return False
        try:
            began = self.studio.registry.get(self.draft.id, by=as_owner(), revision=self.draft.revision)
        except UnknownService:  # it has dropped out of the history
            return True
        # As text, because the order of properties is the order of the questions.
        changed = changed_keys(self.draft.answers)
        return json.dumps(without_carried(began, changed)) != json.dumps(without_carried(self.live, changed))

    def note_opening(self, answers: Answers) -> None:
        """Fill the grid from the file, or else from the live service."""
        if answers.opening is None:
            info = (self.live["info"] if self.live_revision else {}) | self.document.get("info", {})
            answers.opening, answers.opening_before = read_opening(info), read_opening(info)

    def composed(self) -> Composed:
        composed = compose(self.draft.answers, self.upload)
        if self.live_revision:
            carry_over(composed.document, self.live, changed_keys(self.draft.answers))
        return composed

    def suggestions(self) -> Suggestions:
        domain = self.draft.answers.business.domain.strip()
        services = self.studio.registry.in_domain(domain, limit=COMPETITORS_READ) if domain else []
        return suggest(service for service in services if service.id != self.draft.id)
