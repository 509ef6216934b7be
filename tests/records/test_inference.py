"""What is read from a document's paths and replies, and what its owner can change."""

from copy import deepcopy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oas_converter.conversion import convert
from pptalk.spec.inference.codes import codes_in
from pptalk.spec.model import Source
from pptalk.spec.operations.reading import read_service
from tests.records.boatyard import DOCUMENT
from training.decider.api_notation import document

STUDIO = document({
    "title": "Studio",
    "things": {
        "Board": "id:integer; name; full_name; team:User",
        "User": "id:integer; login",
        "Tag": "id:integer; name",
    },
    "routes": """
        GET /user/boards | a1 | List my boards | - | Board[]
        GET /boards/search | a2 | Search boards | q | data:Board[]
        GET /boards/{team}/{board} | a3 | Get a board | - | Board
        POST /boards/{team}/{board}/archive | a4 | Archive a board | - | -
        GET /boards/{team}/{board}/editors | a5 | List editors | - | User[]
        PUT /boards/{team}/{board}/editors/{editor} | a6 | Add an editor | - | -
        DELETE /boards/{team}/{board}/editors/{editor} | a7 | Remove an editor | - | -
        GET /users | UsersController_findAll | | - | User[]
        GET /users/{login} | UsersController_findOne | | - | User
        GET /tags | TagsController_findAll | | - | Tag[]
        GET /tags/{id:integer} | TagsController_findOne | | - | Tag
    """,
})  # fmt: skip


def operations(written=STUDIO):
    return read_service(written).operations


def boat_parameter(written):
    return written["paths"]["/boats/{id}"]["delete"]["parameters"][0]


@pytest.mark.parametrize(
    ("id", "action", "noun"),
    [("a2", "list", "board"), ("a3", "read", "board"), ("a4", "do", "board"), ("a6", "link", "editor"),
     ("a7", "unlink", "editor")],
)  # fmt: skip
def test_an_operation_does_one_thing_to_one_kind_of_record(id, action, noun):
    resource = operations()[id].resource
    assert (resource.action, resource.noun) == (action, noun)


def test_two_parameters_in_a_row_are_one_name():
    fields = operations()["a3"].fields
    reference = fields["board"].refers
    assert (reference.key, reference.also, fields["team"].is_unasked) == ("name", {"team": "team"}, True)
    assert reference.sources == (Source("a1"), Source("a2", search="q"))


def test_what_is_linked_is_found_among_all_and_what_is_unlinked_among_the_linked():
    adding, removing = (operations()[id].fields["editor"].refers.sources for id in ("a6", "a7"))
    assert adding == (Source("UsersController_findAll"),)
    assert removing == (Source("a5", {"team": "team", "board": "board"}),)


def test_operations_that_a_framework_named_alike_are_tasks_of_their_own():
    own = operations()
    assert len({operation.intent for operation in own.values()}) == len(own)
    assert own["TagsController_findAll"].summary == "List tags"


def test_the_converter_writes_the_lookups_and_then_changes_nothing():
    converted = convert(DOCUMENT).spec
    number = converted["paths"]["/boats/{id}/jobs/{number}"]["patch"]["parameters"][1]
    assert number["x-custom-question"] == "Which job?"
    assert number["x-choices"] == {
        "operation": "listJobs", "with": {"state": "all"}, "value": "number", "label": "title",
        "inferred": True,
    }  # fmt: skip
    assert convert(converted).spec == converted


def test_an_owner_can_change_a_lookup_or_switch_it_off():
    converted = convert(DOCUMENT).spec
    boat_parameter(converted)["x-choices"]["label"] = "berth"
    assert operations(converted)["deleteBoat"].fields["id"].refers.label == "berth"
    boat_parameter(converted)["x-choices"] = False
    assert operations(convert(converted).spec)["deleteBoat"].fields["id"].refers is None


def test_a_list_that_is_not_offered_gives_no_names():
    converted = convert(DOCUMENT).spec
    converted["paths"]["/boats"]["get"]["x-chat"] = False
    assert operations(converted)["deleteBoat"].fields["id"].refers.sources == ()


def test_an_owners_lookup_is_sent_the_parent_that_it_needs():
    written = deepcopy(DOCUMENT)
    written["info"]["x-records"] = False
    number = written["paths"]["/boats/{id}/jobs/{number}"]["delete"]["parameters"][1]
    number["x-choices"] = {"operation": "listJobs", "value": "number", "label": "title"}
    own = operations(written)["deleteJob"]
    assert own.resource is None
    assert own.fields["number"].refers.sources == (Source("listJobs", {"id": "id"}),)


@pytest.mark.parametrize(
    ("description", "codes"),
    [
        ("Speed: 1 for standard, 2 for same day", {"1": ("standard",), "2": ("same day",)}),
        ("Either post (1) or courier (2).", {"1": ("post",), "2": ("courier",)}),
        ("Guests, 2 for a couple", {}),
    ],
)
def test_a_description_may_say_what_numbers_stand_for(description, codes):
    assert codes_in(description) == codes


STEPS = [
    "boats",
    "boat",
    "search",
    "me",
    "user",
    "v1",
    "id",
    "{id}",
    "{a}",
    "{b}.{c}",
    "{id}:stop",
    "tags",
    "-",
    "ids",
]
FIELDS = [
    "id:integer",
    "tag_ids:integer[]",
    "parent_id",
    "user",
    "name!",
    "state",
    "page:integer",
    "q!",
    "_",
    "ids[]",
]
ROUTE = st.tuples(
    st.sampled_from(["GET", "GET", "POST", "PUT", "PATCH", "DELETE"]),
    st.lists(st.sampled_from(STEPS), max_size=4, unique=True).map("/".join),
    st.lists(st.sampled_from(FIELDS), max_size=3, unique=True).map(";".join),
    st.sampled_from(["-", "Boat", "Boat[]", "data:User[]", "User", "Odd", "Odd[]", "string[]"]),
)


@settings(max_examples=300, deadline=None)
@given(st.lists(ROUTE, max_size=8))
def test_any_paths_are_read_and_no_lookup_writes(routes):
    routes = [("GET", "boats", "", "Boat[]"), ("GET", "boats/{id}", "", "Boat"), *routes]
    lines = "\n".join(
        f"{m} /{path} | op{n} | | {fields} | {reply}" for n, (m, path, fields, reply) in enumerate(routes)
    )
    things = {"Boat": "id:integer; name; user:User", "User": "login", "Odd": "flag:boolean"}
    own = operations(document({"title": "T", "things": things, "routes": lines}))
    references = [
        field.refers for operation in own.values() for field in operation.fields.values() if field.refers
    ]
    assert not any(own[source.operation].confirm for each in references for source in each.sources)


def test_a_body_that_is_one_thing_or_a_list_of_them_is_the_one_thing():
    written, one = deepcopy(DOCUMENT), {"$ref": "#/components/schemas/Mechanic"}
    content = written["paths"]["/customers"]["post"]["requestBody"]["content"]
    content["application/json"]["schema"] = {"oneOf": [{"type": "array", "items": one}, one]}
    assert list(operations(written)["createCustomer"].fields) == ["id", "username", "full_name"]
