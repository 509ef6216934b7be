import pytest

from benchmarks.neighbours import documents
from benchmarks.scale import city
from pptalk.listings import DOCUMENTS, SERVICES, OverQuota, live_service, stored_service
from pptalk.spec.problems import SpecError
from pptalk.store.pieces import PIECES
from pptalk.web.access import Principal
from pptalk_registry import quotas
from pptalk_registry import registry as registry_module
from pptalk_registry.registry import ADMIN, REVISIONS, Registry

URL = "http://127.0.0.1:9"
ANA, BEN = Principal("ana"), Principal("ben")


def sized(number, kilobytes):
    return city.restaurant(number, URL) | {"x-padding": "x" * 1024 * kilobytes}


@pytest.mark.parametrize(
    ("document", "words"),
    [
        (lambda: documents.with_a_fact(1, URL, 5000), "x-facts has 4,998 characters, and the limit is 4,000"),
        (lambda: documents.long_list(1, URL, 10_001), '"dish" has 10,001 options'),
        (lambda: documents.many_examples(URL, 2040), "2,040 x-examples"),
        (lambda: documents.rival(1, URL, {"{a}": {"enum": ["x" * 4001]}}), '"{a}" holds a text of 4,001'),
    ],
)
def test_a_document_past_a_limit_is_refused_with_the_figure(store, document, words):
    with pytest.raises(SpecError) as refusal:
        Registry(store).create(document(), by=ADMIN)
    assert words in refusal.value.summary
    assert refusal.value.problems[0].fix


def test_an_owner_has_only_so_many_services(store, monkeypatch):
    monkeypatch.setattr(quotas, "MOST_SERVICES", 2)
    registry = Registry(store)
    first, _ = (registry.create(city.restaurant(number, URL), by=ANA) for number in range(2))
    with pytest.raises(OverQuota, match="can have 2 services"):
        registry.create(city.restaurant(2, URL), by=ANA)
    assert registry.replace(first.id, city.restaurant(3, URL), by=ANA).revision == 2
    assert registry.create(city.restaurant(4, URL), by=BEN).owner == "ben"
    registry.delete(first.id, by=ANA)
    assert registry.create(city.restaurant(2, URL), by=ANA).revision == 1


def test_what_is_past_a_quota_already_may_shrink_but_not_grow(store, monkeypatch):
    registry = Registry(store)
    listing = registry.create(sized(0, 1500), by=ANA)
    monkeypatch.setattr(quotas, "MOST_MEGABYTES", 1)
    assert registry.replace(listing.id, sized(0, 1400), by=ANA).revision == 2
    with pytest.raises(OverQuota, match="more than 1 MB"):
        registry.replace(listing.id, sized(0, 1450), by=ANA)


def test_a_large_document_lies_apart_from_its_listing_and_goes_with_it(store):
    registry = Registry(store)
    id = registry.create(sized(0, 40), by=ANA).id
    registry.replace(id, sized(1, 41), by=ANA)
    registry.set_paused(id, True, by=ANA)
    assert "document" not in store.get(SERVICES, id).document
    assert (len(store.find(DOCUMENTS)), stored_service(store, id).name) == (1, city.restaurant_name(1))
    registry.replace(id, sized(2, 1), by=ANA)
    assert (store.get(SERVICES, id).document["format"], store.find(DOCUMENTS)) == (1, [])
    registry.restore(id, 1, by=ANA)
    registry.delete(id, by=ANA)
    assert store.find(DOCUMENTS) == store.find(REVISIONS) == []


def test_old_revisions_of_a_large_document_are_dropped_by_their_size(store, monkeypatch):
    monkeypatch.setattr(registry_module, "KEPT_BYTES", 100 * 1024)
    registry = Registry(store)
    for number in range(4):
        registry.ensure("big", sized(number, 40), by=ADMIN)
    assert [revision.number for revision in registry.revisions("big", by=ADMIN)] == [4, 3]
    assert len(store.find(REVISIONS)) == 2


def test_a_very_large_document_is_stored_in_pieces_and_read_whole(store):
    registry, document = Registry(store), sized(0, 900) | {"x-remark": 'Café "☕"' * 30_000}
    id = registry.create(document, by=ANA).id
    assert (registry.get(id, by=ANA), stored_service(store, id).revision) == (document, 1)
    assert len(store.find(PIECES)) == 8
    assert live_service(store.get(SERVICES, id)).name == city.restaurant_name(0)
    registry.delete(id, by=ANA)
    assert store.find(PIECES) == []
