"""Everything that is kept for an owner: to hand to them, and to erase."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import asdict
from datetime import UTC, datetime
from functools import partial
from itertools import chain

from flask import Response

from oas_converter.studio.context import Studio
from oas_converter.studio.drafts import Draft
from pptalk import usage
from pptalk.activity import MOST_ENTRIES, Activity
from pptalk.hosted.records import HostedRequest
from pptalk.listings import Listing
from pptalk.members import Members
from pptalk.retention.periods import kept_days
from pptalk.store.paging import every_page
from pptalk.unanswered import Unanswered
from pptalk.web.access import Principal
from pptalk.web.downloads import data_file

_WHOLE_LOG = 4 * MOST_ENTRIES  # it has four rings


class OwnerData:
    def __init__(self, parts: Studio, owner_id: str) -> None:
        self._parts, self._id, self._by = parts, owner_id, Principal(owner=owner_id, admin=False)

    def listings(self) -> Iterator[Listing]:
        return every_page(
            lambda after: self._parts.registry.list(owner=self._id, after=after), lambda one: one.id
        )

    def file(self, email: str) -> Response:
        """Never a password, a token, a key or a private link, nor their hashes."""
        tokens = self._parts.accounts.tokens(self._id)
        data = {
            "account": {"id": self._id, "email": email},
            "tokens": [{"name": one.name, "ending": one.ending, "created": one.created} for one in tokens],
            "drafts": map(self._draft, self._parts.drafts.of(self._id)),
            "services": map(self._service, self.listings()),
        }
        return data_file(data, "pptalk-studio-data.json")

    def erase(self, email: str) -> None:
        """The account outlasts the rest, so that a deletion that is cut short can be asked for again."""
        self._erase_their_things()
        self._parts.accounts.delete(email)
        self._erase_their_things()  # what another of their devices saved in the meantime

    def _erase_their_things(self) -> None:
        parts = self._parts
        for token in parts.accounts.tokens(self._id):
            parts.accounts.revoke_token(self._id, token.id)
        for listing in self.listings():
            parts.registry.delete(listing.id, by=self._by)
        while drafts := parts.drafts.of(self._id):
            for draft in drafts:
                parts.drafts.delete(draft.id)

    def _draft(self, draft: Draft) -> dict[str, object]:
        return {
            "id": draft.id,
            "updated": draft.updated,
            "answers": draft.answers.model_dump(),
            "upload": partial(self._parts.drafts.upload, draft),
        }

    def _service(self, listing: Listing) -> dict[str, object]:
        """What is large is read only as it is written."""
        parts, id = self._parts, listing.id
        members, activity = Members(parts.store), Activity(parts.store)

        def log() -> Iterator[dict[str, object]]:
            views = (activity.page(id, view, limit=_WHOLE_LOG) for view in ("main", "reads"))
            for _, one in sorted({one.key: one for one in chain(*views)}.items()):
                yield {"at": datetime.fromtimestamp(one.at, UTC), "times": one.times, **asdict(one.deed)}

        return {
            "id": id,
            "name": listing.name,
            "paused": listing.paused,
            "details_kept_days": kept_days(parts.store, id),
            "revisions": (
                {
                    "number": one.number,
                    "created": datetime.fromtimestamp(one.created, UTC),
                    "document": partial(parts.registry.get, id, by=self._by, revision=one.number),
                }
                for one in parts.registry.revisions(id, by=self._by)
            ),
            "requests": map(_request, chain(parts.hosted.every(id), parts.hosted.desk.shelf.blocks(id))),
            "keys": parts.vault.describe(id),
            "members": every_page(lambda after: members.page(id, after=after), lambda one: one.id),
            "invitations": [{"note": one.note, "once": one.once} for one in members.invitations(id)],
            "activity": log(),
            "unanswered": [{"text": one.text, "times": one.times} for one in Unanswered(parts.store).of(id)],
            "usage": usage.read(parts.store, id),
            "notifications": parts.telling.settings(id),
            "deliveries": every_page(
                lambda after: parts.telling.deliveries(id, after=after), lambda one: one.key
            ),
        }


def _request(request: HostedRequest) -> dict[str, object]:
    return {
        "reference": request.reference,
        "task": request.task,
        "state": request.state,
        "received": request.received,
        "start": request.timing.start,
        "end": request.timing.end,
        "values": request.values,
        "done": request.done,
        "history": [
            {
                "what": one.what,
                "at": datetime.fromtimestamp(one.at, UTC),
                "by": one.by,
                "changes": one.changes,
            }
            for one in request.history
        ],
    }
