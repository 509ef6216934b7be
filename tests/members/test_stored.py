"""Members, their keys and the log, on each store."""

from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import pytest

from chatbot.accounts.member_calls import MemberCaller
from chatbot.accounts.users import User, Users
from chatbot.calls import Call
from chatbot.outbound.caller import HttpCaller
from pptalk import activity, members
from pptalk.activity import Activity, Deed
from pptalk.call_reasons import Fault
from pptalk.members import Members, MembershipError, UnknownInvitation
from pptalk.spec.operations.reading import read_service
from pptalk.store.sqlite import SqliteStore
from pptalk.vault import OWN_KEYS, ApiKey, Bearer, OwnKey, Secret, Vault, VaultLocked
from pptalk_cli.backup import Backup, write_backup
from pptalk_cli.serving.wiring import new_registry
from pptalk_registry.registry import ADMIN
from tests.members.club import closed_club, club

URL = "https://club.example.test"
ANA, BEN = "guest:ana", "guest:ben"


@pytest.fixture
def vault(store):
    for user in (ANA, BEN):
        Users(store).add_guest(User(user, user))
    return Vault(store, "a key")


def test_a_member_s_key_replaces_the_owner_s_sign_in_and_keeps_what_goes_beside_it(vault):
    owners = [ApiKey("app", "X-App"), ApiKey("the owner", "token", "query"), Secret("partner", "p")]
    for credential in owners:
        vault.put("club", URL, credential)
    vault.put_own_key("club", ANA, OwnKey([URL], [Bearer("ana's")], ["auth:x-app", "secret:partner"]))
    assert set(vault.open("club", f"{URL}/v1", ANA)) == {owners[0], owners[2], Bearer("ana's")}
    assert set(vault.open("club", URL, BEN)) == set(vault.open("club", URL)) == set(owners)
    assert len(vault.describe("club")) == 3
    vault.put("club", "https://new.example.test", Bearer("the owner"))
    assert vault.open("club", "https://new.example.test", ANA) == []


def test_a_key_is_sealed_to_its_member(vault, store):
    vault.put_own_key("club", ANA, OwnKey([URL], [Bearer("ana's secret")]))
    assert "ana's secret" not in repr(list(store.dump()))
    store.put(OWN_KEYS, f"club/{BEN}", store.get(OWN_KEYS, f"club/{ANA}").document, expected_version=0)
    with pytest.raises(VaultLocked):
        vault.open("club", URL, BEN)


def test_the_owner_s_key_never_stands_in_for_a_required_one(vault, store, recorder):
    service = read_service(club(recorder.url, **{"x-own-key": True}), id="club")
    vault.put("club", recorder.url, ApiKey("the owner's", "X-Club-Key"))
    http = HttpCaller(store, vault, allow_hosts=["127.0.0.1"])

    class DeletingMeanwhile:
        def call(self, call):
            vault.delete_own_key("club", ANA)
            return http.call(call)

    def call(operation, user):
        values = {"locker": 1, "people": 1}
        sent = Call(service, service.operations[operation], values, "once", datetime.now(UTC), user)
        return MemberCaller(DeletingMeanwhile(), store, vault).call(sent).kind

    Members(store).add("club", ANA)
    vault.put_own_key("club", ANA, OwnKey([recorder.url], [ApiKey("ana's", "X-Club-Key")]))
    assert [call("rentLocker", user) for user in (ANA, ANA, BEN, None)] == ["done", *["blocked"] * 3]
    assert call("bookLesson", ANA) == "done"  # which anyone may do with the owner's key
    assert [sent.headers["X-Club-Key"] for sent in recorder.requests] == ["ana's", "the owner's"]
    logged = {entry.deed.detail for entry in Activity(store).page("club", "main")}
    assert Fault.NO_OWN_KEY.value in logged  # for the owner, and not what the member was told


def test_of_several_who_use_one_link_at_once_exactly_one_joins(store):
    users = [f"guest:{number}" for number in range(8)]
    for user in users:
        Users(store).add_guest(User(user, user))
    _, code = Members(store).invite("club")

    def accept(user):
        try:
            return bool(Members(store).accept(code, user))
        except UnknownInvitation:
            return False

    with ThreadPoolExecutor(8) as pool:
        assert sum(pool.map(accept, users)) == len(Members(store).page("club")) == 1


def test_a_link_expires_and_is_not_used_up_by_a_member_or_a_full_account(vault, store, monkeypatch):
    club = Members(store)
    with pytest.raises(UnknownInvitation):
        club.accept(club.invite("club", days=1e-12)[1], ANA)
    monkeypatch.setattr(members, "MOST_MEMBERSHIPS", 1)
    invitation, code = club.invite("club")
    club.add("club", ANA)
    club.accept(code, ANA)
    club.add("another", BEN)
    with pytest.raises(MembershipError, match="leave one"):
        club.accept(code, BEN)
    assert not club.withdraw("another", invitation.id)
    assert club.invitations("club") == [invitation]


def test_the_log_is_bounded_and_neither_reads_nor_visitors_push_out_a_member_s_changes(store, monkeypatch):
    monkeypatch.setattr(activity, "MOST_ENTRIES", 3)
    log = Activity(store)
    log.record("club", Deed(ANA, "rent", "Rent", True, "done"))
    for number in range(7):
        log.record("club", Deed(None, f"book{number}", "Book", True, "done"))
        log.record("club", Deed(ANA, f"list{number}", "List", False, "done"))
    assert [entry.deed.operation for entry in log.page("club")] == ["book6", "book5", "book4", "rent"]
    assert [entry.deed.operation for entry in log.page("club", "reads")] == ["list6", "list5", "list4"]
    kept = [entry for entry in store.dump() if entry.key != "club"]
    assert len(kept) == 4 + 3 + 3  # a read has a count too
    assert all(entry.expires_at for entry in kept)


def test_a_backup_holds_it_all_and_deleting_the_service_leaves_none_of_it(vault, store, tmp_path):
    def keys():
        return {(entry.collection, entry.key) for entry in store.dump()}

    before, registry = keys(), new_registry(store, vault)
    registry.create(closed_club(), by=ADMIN, id="club")
    Members(store).add("club", ANA)
    _, code = Members(store).invite("club")
    vault.put_own_key("club", ANA, OwnKey([URL], [Bearer("ana's")]))
    for changes in (True, False, False):
        Activity(store).record("club", Deed(ANA, "rent", "Rent", changes, "done"))

    write_backup(tmp_path / "backup", store.dump(), None)
    restored = SqliteStore(tmp_path / "restored.sqlite3")
    for entry in Backup(tmp_path / "backup").entries():
        restored.load(entry)
    assert Members(restored).services_of(ANA) == [Members(restored).accept(code, BEN).service]
    assert Vault(restored, "a key").open("club", URL, ANA) == [Bearer("ana's")]
    for view in activity.VIEWS:
        assert Activity(restored).page("club", view) == Activity(store).page("club", view)
    restored.close()

    registry.delete("club", by=ADMIN)
    assert keys() == before
