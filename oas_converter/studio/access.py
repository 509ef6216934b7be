"""The part of a document that says who may use the service."""

from __future__ import annotations

from oas_converter.studio.answers import Access
from oas_converter.studio.business import put
from pptalk.spec.access.withholding import MEMBERS, OWN_KEY, for_members
from pptalk.spec.model import Service
from pptalk.spec.operations.endpoints import endpoints_of
from pptalk.spec.operations.leaves import parameters_of
from pptalk.spec.pointers import node_at
from pptalk.store.contract import Document


def read_access(document: Document) -> Access:
    return Access(
        who="members" if for_members(document) else "anyone", own_key=document["info"].get(OWN_KEY) is True
    )


def write_access(document: Document, access: Access) -> None:
    put(document["info"], MEMBERS, True if access.who == "members" else None)
    put(document["info"], OWN_KEY, True if access.own_key else None)


def needs_a_key(document: Document, service: Service) -> bool:
    """Many files describe their key and never say which requests take it, so any sign of one counts."""
    fields = (field for operation in service.operations.values() for field in operation.fields.values())
    return not service.hosted and (
        bool(node_at(document, "/components/securitySchemes"))
        or any(field.internal and field.internal.source == "secret" for field in fields)
        or any(
            (place, name.lower()) == ("header", "authorization")
            for endpoint in endpoints_of(document)
            for place, name in parameters_of(document, endpoint)
        )
    )
