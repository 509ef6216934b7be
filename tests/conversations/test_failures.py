"""What the user hears, and can do next, when a request does not simply work."""

import socket
import threading

import pytest
import uvicorn
from fastapi import FastAPI, HTTPException
from pydantic import BaseModel, field_validator

from pptalk_registry.registry import ADMIN
from testbed.processes import eventually
from testbed.recorder import Answer
from tests.support.diner import Diner

NO_WAY = Answer(409, {"detail": "We cannot take this."})
BY_FIELD = Answer(422, {"message": "Invalid", "errors": {"name": ["is barred"]}})


def test_a_202_is_accepted_and_not_done_and_can_be_referred_to(at_the_summary, recorder):
    recorder.answer = Answer(202, {"reference": "Q4", "status": "queued"})
    at_the_summary.says("yes")
    assert "is not yet complete. Your reference is Q4. Its status is “queued”." in at_the_summary.reply
    assert "Done" not in at_the_summary.reply
    at_the_summary.says("cancel my booking", "yes")
    assert recorder.requests[-1].json == {"reference": "Q4"}


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        (Answer(200, {"success": False, "error": "The kitchen is shut"}), "The kitchen is shut."),
        (Answer(201, {"reference": "K7", "status": "failed"}), "reported a failure"),
        (Answer(200, b"<html><title>Log in</title></html>"), "don't know whether"),
        (Answer(307, None, {"Location": "/login"}), "no mistake of yours"),
        (Answer(503), "don't know whether"),
    ],
)
def test_what_did_not_surely_work_is_not_called_done(at_the_summary, recorder, answer, said):
    recorder.answer = answer
    turn = at_the_summary.says("yes")
    assert said in turn["reply"]
    assert (turn["cards"][0]["tone"], turn["calls"][0]["status"]) == ("bad", answer.status)


def test_a_403_asks_the_user_to_change_nothing(at_the_summary, recorder):
    recorder.answer = Answer(403, {"message": "The key lacks a scope for this date"})
    at_the_summary.says("yes")
    assert "lacks a scope for this date. That is no mistake of yours" in at_the_summary.reply
    assert at_the_summary.is_asked is None


def test_each_field_that_is_complained_of_is_asked_again(at_the_summary, recorder):
    recorder.answer = Answer(400, {"errors": {"diners": ["is too many"], "name": ["is barred"]}})
    at_the_summary.says("yes")
    assert "is too many" in at_the_summary.reply
    assert "Name: is barred" in at_the_summary.reply
    assert at_the_summary.is_asked == "diners"
    at_the_summary.says("2", "Bo Lind", "yes")
    assert recorder.requests[1].json == recorder.requests[0].json | {"diners": 2, "name": "Bo Lind"}


@pytest.mark.parametrize("answer", [NO_WAY, BY_FIELD, Answer(429)])
def test_a_new_request_takes_the_place_of_a_failed_task(at_the_summary, recorder, answer):
    recorder.answer = answer
    at_the_summary.says("yes")
    recorder.answer = Answer(201, {"reference": "T1"})
    turn = at_the_summary.says("I need a train ticket from Leeds to York tomorrow for Bo Lind")
    assert (turn["intent"], "afterwards" in turn["reply"]) == ("BuyTrainTicket", False)
    at_the_summary.says("yes")
    assert (recorder.requests[-1].path, at_the_summary.is_asked) == ("/rail/buyTrainTicket", None)


def test_a_task_that_was_mended_waits_like_any_other(at_the_summary, recorder):
    recorder.answer = BY_FIELD
    at_the_summary.says("yes", "Bo Lind")
    turn = at_the_summary.says("A cake", command={"type": "start", "intent": "bakery/OrderCake"})
    assert turn["intent"] == "OrderCake"
    at_the_summary.says("cancel")
    assert (at_the_summary.is_asked, at_the_summary.values["name"]) == ("confirmation", "Bo Lind")


def test_asking_again_with_one_change_keeps_the_rest(at_the_summary, recorder):
    recorder.answer = NO_WAY
    at_the_summary.says("yes", "Then book a table for 9pm")
    assert at_the_summary.values.items() >= {"time": "21:00", "diners": 4, "name": "Ana Ruiz"}.items()


def test_a_whole_new_request_of_the_same_kind_inherits_nothing(diner, recorder):
    recorder.answer = NO_WAY
    stay = "Book a hotel room, a {} from 14 March to 16 March for Ana Ruiz, ana@example.org"
    diner.says(stay.format("suite") + ", and I need a parking space")
    assert diner.values["parking"] is True
    diner.says("yes", stay.format("single"))
    assert (diner.values["room"], "parking" in diner.values) == ("single", False)


def test_the_same_request_refused_twice_is_given_up(at_the_summary, recorder):
    recorder.answer = NO_WAY
    at_the_summary.says("yes", "yes", "yes")
    assert (len(recorder.requests), at_the_summary.is_asked) == (2, None)


class Parcel(BaseModel):
    town: str
    weight_kg: int

    @field_validator("weight_kg")
    @classmethod
    def is_light(cls, weight):
        if weight > 20:
            raise ValueError("the van takes 20 at most")
        return weight


@pytest.fixture
def customer(chatbot, registry):
    """Of a real FastAPI service, registered from its own document."""
    app = FastAPI(title="Pigeon Post")

    @app.post("/parcels", status_code=201)
    def send_parcel(parcel: Parcel):
        return {"id": 1}

    @app.get("/parcels/{parcel_id}")
    def track_parcel(parcel_id: int):
        if parcel_id != 1:
            raise HTTPException(404)
        return {"status": "failed", "town": "Leeds"}

    with socket.create_server(("127.0.0.1", 0)) as listening:
        server = uvicorn.Server(uvicorn.Config(app, log_config=None))
        thread = threading.Thread(target=server.run, args=([listening],))
        thread.start()
        try:
            eventually(lambda: server.started, "the service")
            servers = [{"url": f"http://127.0.0.1:{listening.getsockname()[1]}"}]
            registry.create({**app.openapi(), "servers": servers}, by=ADMIN, id="post")
            yield Diner(chatbot)
        finally:
            server.should_exit = True
            thread.join()


def test_a_validators_complaint_leads_to_its_field(customer):
    customer.says("I want to send a parcel", "Leeds", "35", "yes")
    assert ("the van takes 20 at most" in customer.reply, customer.is_asked) == (True, "weight_kg")
    assert customer.says("15", "yes")["calls"][0]["status"] == 201


def test_a_404_names_the_value_and_asks_for_it(customer):
    customer.says("I want to track a parcel", "77")
    assert ("parcel ID “77”" in customer.reply, customer.is_asked) == (True, "parcel_id")
    turn = customer.says("1")
    assert ("failed" in turn["reply"], turn["cards"][0]["tone"], customer.is_asked) == (True, "neutral", None)


def test_a_request_after_a_404_is_not_taken_for_the_value(customer):
    assert (
        customer.says("I want to track a parcel", "77", "I want to send a parcel")["intent"] == "SendParcel"
    )
    customer.says("Leeds", "5", "yes")
    assert customer.is_asked is None
