import pytest

from sample_services.sample import load_document
from sample_services.takeaway import SIZES, SLUG
from tests.samples.orders import MEAL


@pytest.fixture
def order(call):
    return lambda *lines: call("POST", f"{SLUG}/orders", json=MEAL | {"items": lines})


def test_the_menu_prices_everything_that_can_be_ordered(call, order):
    body = load_document(SLUG)["paths"]["/orders"]["post"]["requestBody"]["content"]["application/json"]
    line = body["schema"]["properties"]["items"]["items"]["properties"]
    menu = call("GET", f"{SLUG}/menu").json["items"]
    assert [each["item"] for each in menu] == line["item"]["enum"]
    assert list(SIZES) == line["size"]["enum"]
    assert order(*({"item": each["item"]} for each in menu)).json["total"] == sum(
        each["price"] for each in menu
    )


def test_an_order_is_totalled_and_read_back_with_its_defaults(call, order):
    burgers = {"item": "cheeseburger", "quantity": 2, "size": "large", "spicy": True}
    burgers |= {"extras": ["bacon", "avocado"], "without": ["onion"]}
    placed = order(burgers, {"item": "cola"}).json
    assert (placed["total"], placed["currency"]) == (27.5, "EUR")
    assert "2 × large spicy cheeseburger with bacon and avocado without onion; 1 × cola" in placed["message"]
    assert "€27.50" in placed["message"]
    found = call("GET", f"{SLUG}/orders/{placed['reference']}").json
    assert found["items"] == [burgers, {"item": "cola", "quantity": 1, "size": "regular"}]
    assert found["total"] == 27.5


@pytest.mark.parametrize(
    "lines",
    [
        [],
        ["fries"],
        [{"quantity": 2}],
        [{"item": "pizza"}],
        [{"item": "fries", "quantity": 0}],
        [{"item": "fries", "sauce": "ketchup"}],
        [{"item": "cola", "extras": ["bacon"]}],
    ],
)
def test_lines_that_make_no_sense_are_refused(order, lines):
    refusal = order(*lines)
    assert (refusal.status_code, refusal.json["field"]) == (400, "items")
