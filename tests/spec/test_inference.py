import pytest

from pptalk.spec.model import Internal
from pptalk.spec.operations.reading import read_service
from tests.support.documents import (
    FLAG,
    TEXT,
    WHOLE,
    document,
    field,
    having,
    list_of,
    only_operation,
    parameter,
)

DATE = {"type": "string", "format": "date"}


@pytest.mark.parametrize(
    ("name", "schema", "description", "kind"),
    [
        ("date", TEXT, "", "date"),
        ("startTime", TEXT, "", "time"),
        ("when", TEXT, "Date and time of the lesson", "datetime"),
        ("begins", {"type": "string", "example": "2031-02-03"}, "", "date"),
        ("tide", {"type": "string", "pattern": r"^\d\d:\d\d$"}, "", "time"),
        ("number_of_days", WHOLE, "", "integer"),
        ("number_of_days", TEXT, "", "integer"),
        ("time_zone", TEXT, "", "text"),
        ("day_of_week", TEXT, "", "text"),
        ("time", TEXT, "How long it lasts, in minutes", "text"),
        ("name", TEXT, "", "person"),
        ("name", TEXT, "Name of the student who sails", "person"),
        ("name", TEXT, "Name of the boat", "text"),
        ("contactName", TEXT, "", "person"),
        ("harbour_name", TEXT, "", "text"),
        ("user_name", TEXT, "", "text"),
        ("recipient", TEXT, "", "person"),
        ("recipient", TEXT, "Email address that gets the voucher", "email"),
        ("contact", TEXT, "Mobile number for the day", "phone"),
        ("tel", WHOLE, "", "phone"),
        ("booking_ref", TEXT, "", "reference"),
        ("boatId", WHOLE, "", "reference"),
        ("country_code", TEXT, "", "text"),
        ("reason", TEXT, "", "free_text"),
        ("special_requests", TEXT, "", "free_text"),
        ("crew", {"type": "string", "enum": ["1", "2"]}, "", "integer"),
        ("crew", {"type": "string", "enum": ["1", "2+"]}, "", "choice"),
        ("crew", {"type": "string", "x-kind": "person"}, "", "person"),
    ],
)
def test_a_fields_kind_is_inferred(name, schema, description, kind):
    assert field(name, schema, description).kind == kind


def test_an_undescribed_name_belongs_to_the_thing_being_created():
    assert field("name", id="createPlaylist").kind == "text"


@pytest.mark.parametrize(
    ("name", "schema", "description", "question"),
    [
        ("diners", WHOLE, "", "How many people?"),
        ("numLifeJackets", WHOLE, "", "How many life jackets?"),
        ("crew", WHOLE, "Number of sailors on board", "How many sailors?"),
        ("name", TEXT, "", "What name should I put it under?"),
        ("guardian_phone", TEXT, "", "What is the guardian's phone number?"),
        ("dob", DATE, "", "What is your date of birth?"),
        ("birthDate", DATE, "Date of birth of the child", "What is the child's date of birth?"),
        ("checkin", DATE, "", "What day would you like to check in?"),
        ("origin_port", TEXT, "", "Which port are you leaving from?"),
        ("boat_type", {"enum": ["dinghy", "keel"]}, "", "What type of boat would you like?"),
        ("gender", {"enum": ["f", "m", "x"]}, "", "What is the gender?"),
        ("wetsuit", FLAG, "", "Would you like a wetsuit?"),
        ("cabin", FLAG, "Whether the boat has a cabin", "Should the boat have a cabin?"),
        ("swims", FLAG, "True if the customer is able to swim", "Are you able to swim?"),
        ("q", TEXT, "Words to look for, in any order", "What are the words to look for?"),
        ("id", TEXT, "Unique identifier of the boat that needs to be fetched", "What is the boat ID?"),
        ("lvl", TEXT, "Sailing grade", "What is the sailing grade?"),
        ("rya_number", TEXT, "As on the RYA certificate", "What is the RYA number?"),
        ("postcode", TEXT, "", "What is your postcode?"),
        ("address", TEXT, "Address of the marina", "What is the address?"),
        ("age", WHOLE, "Age of the child", "What is the child's age?"),
        ("weight_kg", WHOLE, "", "What is the weight, in kg?"),
        ("instructor", TEXT, "", "Which instructor would you like?"),
        ("date_to", DATE, "", "What day would you like to finish?"),
        ("accept_terms", FLAG, "", "Do you agree to the terms?"),
        ("is_member", FLAG, "", "Are you a member?"),
        ("sms_reminder", FLAG, "", "Would you like an SMS reminder?"),
        ("calm", FLAG, "If true, returns only sheltered routes", "Should I show only sheltered routes?"),
        ("lunch", {"enum": ["yes", "no"]}, "", "Would you like lunch?"),
        ("level", TEXT, "Have you sailed before? Be honest.", "Have you sailed before?"),
        ("level", {"x-custom-question": "How good are you?"}, "", "How good are you?"),
    ],
)
def test_a_question_sounds_like_a_person(name, schema, description, question):
    assert field(name, schema, description).question == question


@pytest.mark.parametrize(
    ("id", "method", "name", "direction"),
    [
        ("bookLesson", "post", "date", "future"),
        ("bookLesson", "post", "date_of_birth", "past"),
        ("bookRepair", "post", "purchase_date", "any"),
        ("findBoats", "get", "date", "future"),
        ("getSalesReport", "get", "start_date", "any"),
        ("searchBookings", "get", "date", "any"),
    ],
)
def test_a_date_lies_ahead_or_behind_only_where_that_is_clear(id, method, name, direction):
    assert field(name, DATE, id=id, method=method).direction == direction


@pytest.mark.parametrize(
    ("id", "names", "order"),
    [
        ("bookCabin", ["check_out", "check_in"], {"check_out": "check_in"}),
        ("bookCabin", ["arrival", "departure"], {"departure": "arrival"}),
        ("bookFerry", ["arrival", "departure"], {"arrival": "departure"}),
        ("bookFerry", ["departure_date", "return_date"], {"return_date": "departure_date"}),
        ("getReport", ["from", "to"], {"to": "from"}),
        ("rentCar", ["dropoff_date", "pickup_date"], {"dropoff_date": "pickup_date"}),
        ("cleanSails", ["dropoff_date", "pickup_date"], {"pickup_date": "dropoff_date"}),
    ],
)
def test_an_end_follows_its_start(id, names, order):
    fields = only_operation(document(id=id, body=having(**dict.fromkeys(names, DATE)))).fields
    assert {name: one.after for name, one in fields.items() if one.after} == order


@pytest.mark.parametrize(
    ("method", "id", "path", "summary", "confirm"),
    [
        ("get", "bookLesson", "/go", None, True),
        ("get", "lessonBooking", "/go", "Returns a booking", True),
        ("get", "getFerry", "/go", "Reserve a crossing", True),
        ("get", None, "/booklesson", None, True),
        ("get", None, "/bookings/{id}", "Returns the booking", False),
        ("get", "getBooking", "/bookings", None, False),
        ("get", "orderStatus", "/go", None, False),
        ("get", "tides", "/tides", "Tide table", False),
        ("post", "searchBoats", "/go", None, False),
        ("post", "findAndBookBoat", "/go", None, True),
        ("post", "checkIn", "/go", None, True),
        ("delete", "listCleanup", "/go", None, True),
    ],
)
def test_only_what_clearly_reads_goes_unconfirmed(method, id, path, summary, confirm):
    assert only_operation(document(method=method, id=id, path=path, summary=summary)).confirm is confirm


def test_an_intent_leaves_out_what_frameworks_add_to_an_id():
    assert only_operation(document(id="book_lesson_lessons_post")).intent == "BookLesson"
    assert only_operation(document(id="bookLessonUsingPOST_1")).intent == "BookLesson"
    assert only_operation(document(**{"x-intent": "go sailing"})).intent == "GoSailing"


def test_customers_are_never_asked_for_constants_or_keys_but_are_for_consent():
    spec = document(
        parameter("X-Version", {"type": "string", "default": "7"}, "header"),
        parameter("api_key"),
        parameter("Authorization", place="header"),
        body=having(channel={"enum": ["chat"]}, accept_terms={"type": "boolean", "enum": [True]}),
    )
    assert {name: one.internal for name, one in only_operation(spec).fields.items()} == {
        "X-Version": Internal("constant", "7"),
        "api_key": Internal("secret", "api_key"),
        "channel": Internal("constant", "chat"),
        "accept_terms": None,
    }


def test_namesakes_in_different_objects_are_asked_for_differently():
    address = having(street=TEXT)
    fields = only_operation(document(body=having(home=address, mooring=address))).fields.values()
    assert [(one.label, one.question) for one in fields] == [
        ("home street", "For the home, what is the street?"),
        ("mooring street", "For the mooring, what is the street?"),
    ]


def test_an_optional_object_needs_its_fields_only_once_it_is_begun():
    body = {"properties": {"guardian": having(name=TEXT, phone=TEXT)}}
    phone = only_operation(document(body=body)).fields["guardian.phone"]
    assert (phone.required, phone.required_with) == (False, "guardian")


def test_business_tags_are_those_that_no_operation_uses():
    spec = document(tags=["lessons"]) | {"tags": [{"name": "lessons"}, {"name": "showers, Lockers,showers"}]}
    assert [tag.name for tag in read_service(spec).tags] == ["showers", "Lockers"]


def test_a_name_cannot_hide_control_characters_or_read_backwards():
    assert read_service(document(title="Harbour\x00 \u202eSailing\n")).name == "Harbour Sailing"


def test_the_same_field_in_two_businesses_is_the_same_value():
    body = having(day=DATE, crew=list_of(having(name=TEXT)))
    one, other = (only_operation(document(body=body, title=title, path=f"/{title}")) for title in "AB")
    assert repr(one.fields) == repr(other.fields)


@pytest.mark.parametrize(
    ("method", "path", "id", "description", "summary"),
    [
        ("post", "/boats", "boatRental", "", "Rent a boat"),
        ("get", "/bookboat", "boatBooking", "Returns a booking for the boat", "Book a boat"),
        ("post", "/boats", "boatRental", "Hire a dinghy", "Hire a dinghy"),
        ("get", "/bookings", "boatBooking", "Returns a booking", "Returns a booking"),
        ("post", "/bookings", "createBooking", "", "Create booking"),
        ("post", "/bookings", "confirmBooking", "", "Confirm booking"),
    ],
)
def test_an_operation_named_by_a_noun_is_summarised_by_what_it_does(method, path, id, description, summary):
    spec = document(method=method, path=path, id=id, description=description)
    assert only_operation(spec).summary == summary
