"""A service with worded keys, records that have no name, and summaries that are handlers' names."""

from copy import deepcopy

import pytest

from oas_converter.conversion import convert
from pptalk.spec.operations.reading import read_service
from testbed.recorder import Answer
from tests.support.diner import Diner
from training.decider.api_notation import document

DOCUMENT = document({
    "title": "Kiln House",
    "things": {
        "Kiln": "kiln_id; is_paused:boolean; keeper; shelves:Shelf[]",
        "Shelf": "level:integer; load",
        "Firing": "id:integer; state(queued,failed,done); start_date:date-time; due_date:date-time",
        "Potter": "id:integer; first_name; last_name; username",
        "Membership": "potter:Potter; joined; role; fee:integer; pieces:Shelf[]",
        "Dryer": "id:integer; name",
    },
    "routes": """
        GET /kilns | get_kilns | Get Kilns | - | kilns:Kiln[]
        GET /kilns/{kiln_id} | get_kiln | Get Kiln | - | Kiln
        PATCH /kilns/{kiln_id} | patch_kiln | Patch Kiln | is_paused:boolean | Kiln
        GET /kilns/{kiln_id}/firings | get_firings | Get Firings | - | Firing[]
        POST /kilns/{kiln_id}/firings | post_firing | Post Firing | due_date:date-time! | Firing
        DELETE /kilns/{kiln_id}/firings/{id:integer} | delete_firing | Delete Firing | - | -
        GET /kilns/{kiln_id}/logs | get_logs | Get Logs | - | Shelf[]
        DELETE /kilns/{kiln_id}/logs | delete_logs | Delete Logs | - | -
        GET /dryers | get_dryers | Get Dryers | - | Dryer[]
        GET /dryers/{id:integer} | get_dryer | Get Dryer | - | Dryer
        PUT /dryers/{id:integer}/pause | pause_dryer | Pause Dryer | - | Dryer
        GET /memberships | get_memberships | Get Memberships | - | Membership[]
        GET /memberships/{potter_id:integer} | get_membership | Get Membership | - | Membership
        DELETE /memberships/{potter_id:integer} | delete_membership | Delete Membership | - | -
    """,
})  # fmt: skip
BISQUE = {"kiln_id": "big_bisque", "is_paused": False, "keeper": "Marguerite", "shelves": [{"level": 1}]}
REPLIES = {
    "/kilns": {"kilns": [BISQUE, {"kiln_id": "raku_pit"}]},
    "/kilns/big_bisque": BISQUE,
    "/kilns/big_bisque/firings": [
        {"id": 1, "state": "done", "start_date": "2025-03-03T08:00:00Z"},
        {"id": 2, "state": "failed", "start_date": "2025-03-04T08:00:00Z"},
        {"id": 3, "state": "done", "start_date": "2025-03-05T08:00:00Z"},
    ],
    "/dryers": [{"id": 4, "name": "loft_rack"}],
    "/memberships": [
        {"potter": {"id": 61, "first_name": "Ilse", "last_name": "Varga", "username": "ilse"}},
        {"potter": {"id": 62, "first_name": "Bram", "last_name": "Oduya", "username": "bram"}},
    ],
}


@pytest.fixture
def keeper(chatbot, register, recorder):
    def answer(request):
        reply = REPLIES.get(request.path.removeprefix("/kiln")) if request.method == "GET" else {}
        return Answer(404 if reply is None else 200, reply)

    recorder.answer = answer
    register("kiln", convert(DOCUMENT).spec)
    return Diner(chatbot, service="kiln")


def writes(recorder):
    return [f"{r.method} {r.path.removeprefix('/kiln')}" for r in recorder.requests if r.method != "GET"]


def test_a_record_that_holds_a_list_and_has_no_plain_id_is_read_as_one(keeper):
    keeper.says("Show the kiln big_bisque")
    assert keeper.reply.startswith("Kiln big_bisque")
    assert "- Keeper: Marguerite" in keeper.reply


def test_a_handlers_name_is_reworded_and_emptying_a_collection_is_bulk():
    operations = read_service(DOCUMENT).operations
    assert [operations[id].summary for id in ("post_firing", "patch_kiln")] == [
        "Create firing",
        "Update kiln",
    ]
    assert operations["delete_logs"].resource.is_bulk


def test_a_path_parameter_that_the_document_fixes_is_no_parent():
    written = deepcopy(DOCUMENT)
    written["paths"]["/kilns/{kiln_id}/logs"]["get"]["parameters"][0]["schema"]["enum"] = ["~"]
    written["paths"]["/kilns/{kiln_id}/logs"]["get"]["parameters"][0]["x-internal"] = {"value": "~"}
    assert read_service(written).operations["get_logs"].resource.parents == ()


@pytest.mark.parametrize(("words", "id"), [("the failed one", 2), ("the one from 5 March", 3)])
def test_a_record_with_no_name_is_picked_by_a_description(keeper, recorder, words, id):
    keeper.says("Delete a firing of the kiln big_bisque")
    assert keeper.turn["choices"][1]["label"].startswith("#2 (state: failed, start date: 4 March")
    keeper.says(words, "yes")
    keeper.says("yes")
    assert writes(recorder) == [f"DELETE /kilns/big_bisque/firings/{id}"]


def test_a_membership_goes_by_its_persons_name_and_id(keeper, recorder):
    keeper.says("Delete the membership of Bram Oduya", "yes")
    assert writes(recorder) == ["DELETE /memberships/62"]


@pytest.mark.parametrize(
    ("name", "write"), [("big_bisque", "PATCH /kilns/big_bisque"), ("loft_rack", "PUT /dryers/4/pause")]
)
def test_the_records_tell_what_kind_of_thing_a_bare_name_is(keeper, recorder, name, write):
    keeper.says(f"pause {name}", "yes")
    assert writes(recorder) == [write]


def test_a_deadline_needs_no_time_of_day(keeper, recorder):
    keeper.says("Create a firing for the kiln big_bisque, due on 21 March", "yes")
    assert recorder.requests[-1].json["due_date"].startswith("2025-03-21T23:59")
