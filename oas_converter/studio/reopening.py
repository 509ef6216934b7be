"""A draft that begins from a document."""

from __future__ import annotations

from oas_converter.conversion import convert
from oas_converter.studio.building import answers_behind
from oas_converter.studio.carrying import without_carried
from oas_converter.studio.context import as_owner, owner_id, studio
from oas_converter.studio.drafts import Upload
from oas_converter.studio.reviewing import first_answers
from pptalk.listings import Listing
from pptalk.spec.operations.reading import read_service
from pptalk.store.contract import Document


def draft_of_service(listing: Listing) -> str:
    document = without_carried(studio().registry.get(listing.id, by=as_owner(), revision=listing.revision))
    return draft_of(Upload(convert(document, tags=[]).spec), listing.id, listing.revision, as_given=document)


def draft_of(upload: Upload, id: str = "", revision: int = 0, as_given: Document | None = None) -> str:
    """A document that the form made is opened in the form again."""
    document = as_given or upload.document
    by_form = answers_behind(document, read_service(document))
    answers = by_form or first_answers(upload.document, published=revision > 0)
    answers.guesses_zone = not revision
    return studio().drafts.create(
        owner_id(), answers, upload=None if by_form else upload, id=id, revision=revision
    )
