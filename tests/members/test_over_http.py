"""A real `pptalk serve` on each store, and a club whose API is a recorder."""

import json

import pytest

from testbed.recorder import Answer
from testbed.server import Server
from tests.members.club import Person, closed_club, club


@pytest.fixture(scope="module", params=["sqlite", "mongod"])
def server(request):
    env = (
        {} if request.param == "sqlite" else {"PPTALK_MONGO_URI": request.getfixturevalue("mongod").new_uri()}
    )
    with Server("serve", env=env) as server:
        yield server


@pytest.fixture
def owner(server):
    """Sends as the administrator. Whatever a test registered goes afterwards."""

    def send(method, path, body=None):
        return server.request(method, f"/registry/service/{path}", body, admin=True)

    yield send
    for listing in server.get("/registry/services", admin=True).json["services"]:
        send("DELETE", listing["_id"])


@pytest.fixture
def member_of(server, owner):
    def member_of(service):
        member = Person(server)
        assert owner("PUT", f"{service}/members/{member.id}").status == 200
        return member

    return member_of


def test_a_stranger_s_conversation_is_the_same_with_and_without_the_service(server, owner, recorder):
    server.register(club(recorder.url, "Heron Rowing"))

    def turns(person, hidden="0" * 24):
        found = [person.opens(reference_time="2031-02-03T10:00").turn]
        for text in ("What can you do?", "Rent a locker", "Book a rowing lesson at Osprey Rowing"):
            found.append(person.says(text))
        found.append(person.says("", command={"type": "service", "id": hidden}))
        found.append(person.says("", command={"type": "start", "intent": "/RentLocker"}))
        link = person.asks("POST", "/api/conversations", {"service": hidden})
        return [turn | {"conversation": ""} for turn in found], link.status, link.text

    visitor, outsider = Person(server, signed_in=False), Person(server)
    before = turns(visitor), turns(outsider)
    hidden, member = server.register(closed_club(recorder.url)), Person(server)
    owner("PUT", f"{hidden}/members/{member.id}")
    assert member.opens().says("Rent a locker")["service"]["name"] == "Osprey Rowing"

    assert (turns(visitor, hidden), turns(outsider, hidden)) == before
    assert "locker" not in json.dumps(before).lower()
    assert recorder.requests == []


def test_a_member_chooses_among_public_and_private_businesses_in_the_general_chat(
    server, member_of, recorder
):
    member = member_of(server.register(closed_club(f"{recorder.url}/osprey")))
    member.opens()
    server.register(club(f"{recorder.url}/heron", "Heron Rowing"))
    assert member.says("Book a rowing lesson")["why"]["names"] == ["Heron Rowing", "Osprey Rowing"]
    member.says("Osprey Rowing", "3", "yes")
    assert [(sent.path, sent.json) for sent in recorder.requests] == [("/osprey/lessons", {"people": 3})]


@pytest.mark.parametrize("document", [club, closed_club])
@pytest.mark.parametrize("said", [["Rent a locker"], ["Rent a locker", "12"]])
@pytest.mark.parametrize("on_its_link", [True, False])
def test_removal_holds_from_the_next_message(server, owner, member_of, recorder, document, said, on_its_link):
    service = server.register(document(recorder.url))
    member = member_of(service).opens(**({"service": service} if on_its_link else {}))
    summary = member.says(*said)
    assert summary["intent"] == "RentLocker"
    assert owner("DELETE", f"{service}/members/{member.id}").status == 204
    for choice in summary["choices"][:1]:
        member.says(choice["label"], command=choice["command"])
    assert member.says("12", "yes")["intent"] != "RentLocker"
    assert recorder.requests == []


def test_a_public_task_looks_nothing_up_in_what_is_for_members(server, member_of, recorder):
    recorder.answer = Answer(200, [{"id": "c1", "name": "Marta Vidal"}, {"id": "c2", "name": "Owen Pryce"}])
    service = server.register(club(recorder.url))
    turn = Person(server).opens(service=service).says("Praise a coach")
    assert (turn["asking"]["name"], turn["choices"], recorder.requests) == ("coach", [], [])
    turn = member_of(service).opens(service=service).says("Praise a coach")
    assert [choice["label"] for choice in turn["choices"]] == ["Marta Vidal", "Owen Pryce"]


def test_a_link_admits_one_person_and_a_removed_member_s_link_ends(server, owner):
    service = server.register(closed_club())
    ana, ben, cleo = Person(server), Person(server), Person(server)

    def joins(person, invitation):
        return person.asks("POST", "/api/account/memberships", {"code": invitation["code"]}).status

    single = owner("POST", f"{service}/invitations", {"note": "Ana"}).json
    assert single["link"] == f"{server.url}/#join={single['code']}"
    assert server.post("/api/account/invitation", {"code": single["code"]}).json["name"] == "Osprey Rowing"
    assert [joins(person, single) for person in (Person(server, signed_in=False), ana, ben)] == [
        401,
        201,
        404,
    ]

    shared = owner("POST", f"{service}/invitations", {"once": False}).json
    assert [joins(person, shared) for person in (ben, cleo)] == [201, 201]
    assert shared["code"] not in owner("GET", f"{service}/invitations").text + server.log
    owner("DELETE", f"{service}/members/{ben.id}")
    assert joins(ben, shared) == 404

    withdrawn = owner("POST", f"{service}/invitations").json
    assert owner("DELETE", f"{service}/invitations/{withdrawn['id']}").status == 204
    assert joins(ben, withdrawn) == 404
    assert cleo.asks("DELETE", f"/api/account/memberships/{service}").status == 204
    [left] = owner("GET", f"{service}/members").json["members"]
    assert (left["id"], left["invitation"]) == (ana.id, "Ana")


def test_bad_input_names_its_fix(server, owner, member_of):
    service = server.register(closed_club())
    key, member = f"/api/account/memberships/{service}/key", member_of(service)
    for answer, status, words in [
        (owner("PUT", f"{service}/members/nobody.yet"), 404, "invitation link"),
        (owner("POST", f"{service}/invitations", {"days": 400}), 400, "90 days"),
        (owner("POST", f"{service}/invitations", {"once": "no"}), 400, "true or false"),
        (owner("GET", f"{service}/activity?show=all"), 400, "failures"),
        (member.asks("PUT", key, {}), 400, "token"),
        (member.asks("PUT", key, {"token": "two\nlines"}), 400, "one line"),
        (member.asks("PUT", key, {"token": "k", "way": "smoke"}), 400, "header:X-Club-Key"),
        (member.asks("GET", f"/registry/service/{service}/members"), 401, "token"),
        (Person(server).asks("PUT", key, {"token": "k"}), 404, "no such service"),
    ]:
        assert (answer.status, words in answer.json["detail"]) == (status, True), answer.text


def test_a_required_key_is_each_member_s_own_and_goes_nowhere_else(server, owner, member_of, recorder):
    service = server.register(closed_club(recorder.url, **{"x-own-key": True}))
    ana, ben, key = member_of(service), member_of(service), f"/api/account/memberships/{service}/key"
    assert "a key of your own" in ana.rents_a_locker(service)["reply"]
    assert recorder.requests == []

    for member in (ana, ben):
        assert member.asks("PUT", key, {"token": f"key-of-{member.id}"}).json["key"]["state"] == "saved"
    recorder.answer = lambda sent: Answer(201, {"message": f"Hello {sent.headers['X-Club-Key']}"})
    turns = [member.rents_a_locker(service) for member in (ana, ben)]
    assert [sent.headers["X-Club-Key"] for sent in recorder.requests] == [
        f"key-of-{m.id}" for m in (ana, ben)
    ]
    seen = [owner("GET", f"{service}/{page}").text for page in ("members", "activity")]
    assert "key-of" not in json.dumps(
        [turns, seen, ana.asks("GET", "/api/account/memberships").text, server.log]
    )

    recorder.answer = Answer(401)
    assert "did not accept your own key" in ana.rents_a_locker(service)["reply"]

    recorder.requests.clear()
    owner("PUT", service, closed_club(recorder.url.replace("http:", "https:")))
    assert "another address" in ana.rents_a_locker(service)["reply"]
    assert ana.asks("GET", "/api/account/memberships").json["memberships"][0]["key"]["state"] == "stale"
    assert recorder.requests == []


def test_the_log_says_who_did_what_and_lookups_do_not_drown_it(server, owner, member_of, recorder):
    service = server.register(club(recorder.url))
    member = member_of(service)
    member.rents_a_locker(service)
    recorder.answer = Answer(200, [{"id": "c1", "name": "Marta Vidal"}, {"id": "c2", "name": "Owen Pryce"}])
    member.says("Praise a coach", "Marta", "cancel")
    lookups = len(recorder.requests) - 1
    recorder.answer = Answer(422, {"detail": "No boats left"})
    Person(server).opens(service=service).says("Book a rowing lesson", "3", "yes")

    def log(query=""):
        return owner("GET", f"{service}/activity{query}").json

    assert [
        (e["user"], e["operation"], e["status"], e["target"], e["fields"]) for e in log()["activity"]
    ] == [
        (None, "bookLesson", 422, {}, ["people"]),
        (member.id, "rentLocker", 201, {"locker": "12"}, []),
    ]
    assert [entry["outcome"] for entry in log("?show=failures")["activity"]] == ["refused"]
    reads = log("?show=reads")["activity"]
    assert sum(entry["times"] for entry in reads) == lookups > 1
    assert server.get(log("?limit=1")["next"], admin=True).json["activity"] == log()["activity"][1:]


def test_a_field_that_is_switched_off_cannot_be_sent(server, owner, recorder):
    def books(document):
        person = Person(server, signed_in=False).opens(service=server.register(document))
        person.says("Book a rowing lesson for 3 people with a discount of 50")
        person.says("", command={"type": "set", "field": "discount", "value": 50})
        person.says("", command={"type": "revise", "field": "discount"})
        person.says("50" if person.turn["asking"]["name"] == "discount" else "the discount is 50")
        person.says("", command={"type": "set", "field": "discount", "value": 50})
        person.says("yes")
        return recorder.requests.pop().json

    document = club(recorder.url)
    assert books(document)["discount"] == 50
    document["components"]["schemas"]["Lesson"]["properties"]["discount"]["x-chat"] = False
    assert list(books(document)) == ["people"]


def test_a_service_for_members_notifies_nobody_else(server, member_of):
    service = server.register(closed_club())
    member, outsider = member_of(service), Person(server)
    key = server.post("/api/service/key", {"service": service, "everyone": True}, admin=True).json["key"]
    headers = {"Authorization": f"Bearer {key}"}
    news = {"users": [member.id, outsider.id], "text": "The river is closed"}
    assert server.post("/api/service/notifications", news, headers=headers).json["notified"] == [member.id]
    assert [user["id"] for user in server.get("/api/service/users", headers=headers).json["users"]] == [
        member.id
    ]
