from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from pptalk.listings import SERVICES, NameTaken, UnknownService, live_service
from pptalk.store.contract import Conflict, StoreFull, StoreUnavailable
from pptalk.store.mongo import MongoStore
from pptalk.store.sqlite import SqliteStore
from pptalk.web.access import Principal
from pptalk.web.problems import ApiError
from pptalk_registry import registry as module
from pptalk_registry.registry import ADMIN, REVISIONS, Registry
from tests.support.documents import TEXT, WHOLE, document, having, parameter, ref

INES, OMAR = Principal("ines"), Principal("omar")


@pytest.fixture(params=["sqlite", "mongod"])
def store(request, tmp_path):
    uri = None if request.param == "sqlite" else request.getfixturevalue("mongod").new_uri()
    store = MongoStore(uri) if uri else SqliteStore(tmp_path / "store.sqlite3")
    yield store
    store.close()


@pytest.fixture
def registry(store):
    return Registry(store)


def test_a_document_comes_back_as_given_while_the_chatbot_reads_it_repaired(registry, store):
    spec = document(
        parameter("stars", WHOLE, value=4), body=ref("a.b"), schemas={"a.b": having(z=TEXT, a=TEXT)}
    )
    listing = registry.create(spec, by=INES)
    assert repr(registry.get(listing.id)) == repr(spec)
    [change], _ = store.changes(SERVICES, 0)
    assert live_service(change.record).operations["bookLesson"].fields["stars"].offered == (4,)
    assert "x-value" in listing.warnings[0].message


def test_each_change_is_a_revision_that_can_be_restored(registry):
    id = registry.create(document(title="First"), by=INES).id
    assert registry.replace(id, document(title="First"), by=INES).revision == 1
    registry.replace(id, document(title="Second"), by=INES, expected_revision=1)
    with pytest.raises(Conflict):
        registry.replace(id, document(title="Stale"), by=INES, expected_revision=1)
    registry.restore(id, 1, by=INES)
    assert [(r.number, r.name) for r in registry.revisions(id, by=INES)] == [
        (3, "First"),
        (2, "Second"),
        (1, "First"),
    ]


def test_old_revisions_are_dropped_and_deleting_leaves_nothing(store, monkeypatch):
    monkeypatch.setattr(module, "KEPT_REVISIONS", 2)
    deleted = []
    registry = Registry(store, on_delete=deleted.append)
    for title in "ABC":
        registry.ensure("harbour", document(title=title), by=INES)
    assert len(store.find(REVISIONS)) == 2
    registry.delete("harbour", by=INES)
    assert (store.find(REVISIONS), store.find(SERVICES), deleted) == ([], [], ["harbour"])


def test_a_deletion_that_fails_at_any_step_can_be_repeated(store, monkeypatch):
    registry = Registry(store, on_delete=lambda id: store.delete("bookings", id))
    registry.create(document(), by=INES, id="harbour")
    registry.replace("harbour", document() | {"x-padding": "x" * 500_000}, by=INES)
    store.put("bookings", "harbour", {"format": 1}, expected_version=0)
    delete, tried = store.delete, set()

    def failing_once(collection, key):
        if (collection, key) not in tried:
            tried.add((collection, key))
            raise StoreUnavailable("It went away.")
        return delete(collection, key)

    monkeypatch.setattr(store, "delete", failing_once)
    while registry.list(owner="ines"):
        with suppress(StoreUnavailable):
            registry.delete("harbour", by=INES)
            break
        assert live_service(store.get(SERVICES, "harbour")) is None
        with pytest.raises(ApiError, match="Delete it again"):
            registry.set_paused("harbour", False, by=INES)
        with pytest.raises(ApiError, match="Delete it again"):
            registry.replace("harbour", document(), by=INES)
    assert {collection for collection, _ in tried} >= {"bookings", "pieces", REVISIONS, SERVICES}
    assert list(store.dump()) == []


def test_a_store_that_takes_no_write_still_deletes(registry, store, monkeypatch):
    def full(*_args, **_options):
        raise StoreFull("No room.")

    id = registry.create(document(), by=INES).id
    monkeypatch.setattr(store, "put", full)
    registry.delete(id, by=INES)
    assert list(store.dump()) == []


def test_a_paused_service_is_hidden_from_the_chatbot_and_the_public(registry, store):
    id = registry.create(document(), by=INES).id
    registry.set_paused(id, True, by=INES)
    assert registry.replace(id, document(id="sail"), by=INES).paused
    assert (live_service(store.get(SERVICES, id)), registry.list(live_only=True)) == (None, [])
    with pytest.raises(UnknownService):
        registry.get(id, by=OMAR)
    registry.set_paused(id, False, by=INES)
    assert live_service(store.get(SERVICES, id)).revision == 2


def test_an_owner_can_change_nothing_of_anothers(registry):
    id = registry.create(document(), by=INES).id
    for attempt in (
        lambda by: registry.replace(id, document(id="steal"), by=by),
        lambda by: registry.ensure(id, document(id="steal"), by=by),
        lambda by: registry.restore(id, 1, by=by),
        lambda by: registry.set_paused(id, True, by=by),
        lambda by: registry.revisions(id, by=by),
        lambda by: registry.delete(id, by=by),
    ):
        for stranger in (OMAR, Principal(None)):
            with pytest.raises(UnknownService):
                attempt(stranger)
    assert registry.replace(id, document(id="mend"), by=ADMIN).owner == "ines"


def test_a_name_and_its_look_alikes_belong_to_the_first_owner(registry):
    first = registry.create(document(title="Café Rosa & Co"), by=INES).id
    omars = registry.create(document(title="Café Rosa Norte"), by=OMAR).id
    for title in ("cafe rosa and co", "The Cafe R0sa & Co.", "Саfé Rо\u200bsa Co", "ＣＡＦＥ ROSA CO"):
        with pytest.raises(NameTaken):
            registry.create(document(title=title), by=OMAR)
        with pytest.raises(NameTaken):
            registry.replace(omars, document(title=title), by=OMAR)
    second = registry.create(document(title="Café Rosa & Co"), by=INES).id
    registry.delete(first, by=INES)
    registry.replace(second, document(title="Café Azul"), by=INES)
    assert registry.replace(omars, document(title="Café Rosa & Co"), by=OMAR).revision == 2


def test_of_owners_who_want_one_name_at_once_exactly_one_gets_it(registry):
    def attempt(number):
        try:
            return registry.create(document(), by=Principal(f"owner-{number}"))
        except (NameTaken, Conflict):
            return None

    with ThreadPoolExecutor(8) as pool:
        assert sum(map(bool, pool.map(attempt, range(8)))) == 1


def test_the_administrator_may_register_one_title_twice(registry):
    assert len({registry.create(document(), by=ADMIN).id for _ in range(2)}) == 2


def test_registering_reads_no_more_of_a_full_registry_than_of_an_empty_one(registry, store, monkeypatch):
    for number in range(10):
        registry.create(document(title=f"School {'abcdefghjk'[number]}"), by=ADMIN)
    found, find = [], store.find
    monkeypatch.setattr(store, "find", lambda *a, **k: found.extend(rows := find(*a, **k)) or rows)
    registry.create(document(title="One more"), by=INES)
    assert found == []
