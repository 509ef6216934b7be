"""The demo's assistant, given what an operator would give any such service: a credential and a key."""

from __future__ import annotations

import hmac

from chatbot.accounts.audiences import Audiences
from chatbot.accounts.sessions import Sessions
from chatbot.accounts.user_data import Keeper
from chatbot.accounts.users import User, Users
from pptalk.models.llm import Llm
from pptalk.store.contract import Store
from pptalk.vault import Bearer, Vault
from pptalk_cli.samples.focus_triager import new_desk
from pptalk_registry.registry import ADMIN, Registry
from sample_services.assistant.demo_class import CLASS, enrol_class
from sample_services.assistant.focus.service import PAGE_PATH
from sample_services.assistant.platform_client import PlatformClient
from sample_services.assistant.service import SLUG, Assistant, assistant_sample
from sample_services.sample import Sample

GUESTS = tuple(User(person.id, person.name) for person in CLASS)
PAGES = {SLUG: {"Focus digest": PAGE_PATH}}
_TRIAGE_PATIENCE = 4.0  # seconds; the sender's turn waits while a message is judged


def register_assistant(store: Store, key: bytes, origin: str) -> None:
    # Not the demo owner's: anyone can sign in as that owner, and could edit the document to pose as a user.
    Registry(store).ensure(SLUG, served_assistant(store, key, origin).document_at(origin), by=ADMIN)
    Vault(store, key).put(SLUG, origin, Bearer(_derived(key, "credential")))
    Audiences(store).issue_key(SLUG, everyone=True, key=_derived(key, "key"))
    enrol_class(new_assistant(store, key, origin))


def new_assistant(store: Store, key: bytes, origin: str, llm: Llm | None = None) -> Assistant:
    """`origin` is where the samples are served, and beside them the platform's routes for services."""
    desk = new_desk(store, llm, patience=_TRIAGE_PATIENCE)
    return Assistant(store, PlatformClient(origin, _derived(key, "key")), desk, llm)


def served_assistant(store: Store, key: bytes, origin: str, llm: Llm | None = None) -> Sample:
    return sample_of(new_assistant(store, key, origin, llm), key)


def sample_of(assistant: Assistant, key: bytes) -> Sample:
    current_user = Sessions(Users(assistant.store)).current_id
    return assistant_sample(assistant, _derived(key, "credential"), current_user)


def keepers_in(assistant: Assistant) -> dict[str, Keeper]:
    """Focus mode comes first, since it reads the assistant's people."""
    return {"focus_mode": assistant.focus, SLUG: assistant}


def _derived(key: bytes, purpose: str) -> str:
    """Every worker and every restart arrives at the same secret, and none is stored in the clear."""
    return hmac.digest(key, f"assistant {purpose}".encode(), "sha256").hex()
