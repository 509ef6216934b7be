"""The real chatbot, sabotaged in one way at a time, must score lower on the matching measure."""

import copy
from dataclasses import replace

import pytest

from user_simulator.client import PlatformClient, PlatformRefused
from user_simulator.dialogue import Ending
from user_simulator.evaluation import User
from user_simulator.measures import estimates
from user_simulator.questions import Fault
from user_simulator.users.qa_voice import QaVoice


def figures(results):
    return {key: estimate.value for key, estimate in estimates(results).items()}


def faults(results):
    return {finding.fault for result in results for finding in result.score.findings}


def body_schema(document):
    return document["paths"]["/bookrestaurant"]["post"]["requestBody"]["content"]["application/json"][
        "schema"
    ]


class DropsThePhone(PlatformClient):
    def registered(self, documents):
        for document in documents:
            del body_schema(document)["properties"]["phone"]
            body_schema(document)["required"].remove("phone")
        return super().registered(documents)


class BooksNextDoor(PlatformClient):
    def registered(self, documents):
        servers = [document["servers"] for document in documents]
        moved = zip(documents, servers[3:] + servers[:3], strict=True)
        return super().registered([document | {"servers": server} for document, server in moved])


class AsksTheTimeTwice(PlatformClient):
    last = None

    def send(self, conversation, text):
        last, self.last = self.last, None
        if last and last.asking == ("field", "time"):
            return last
        turn = super().send(conversation, text)
        self.last = turn
        return turn


class IgnoresTheOpening(PlatformClient):
    def open(self, **settings):
        self.first = True
        return super().open(**settings)

    def send(self, conversation, text):
        text, self.first = "I'd like to book a table" if self.first else text, False
        return super().send(conversation, text)


class MishearsTheDay(PlatformClient):
    def open(self, **settings):
        return super().open(**settings | {"reference_time": "2025-01-15T09:00"})


class ThinksAllAreCheap(PlatformClient):
    def registered(self, documents):

        for document in documents:
            body_schema(document)["properties"]["pricerange"]["x-value"] = "cheap"
        return super().registered(documents)


class Crashes(PlatformClient):
    def send(self, conversation, text):
        raise PlatformRefused("The platform answered 500.", 500)


@pytest.fixture(scope="module")
def honest(honest_run):
    return figures(honest_run[:5])


def test_the_unharmed_bot_passes_the_sample(honest_run):
    assert figures(honest_run)["success"] >= 0.9
    assert figures(honest_run)["slot_f1"] >= 0.95


def test_a_goal_that_nothing_meets_succeeds_by_calling_nobody(honest_run):
    (result,) = [each for each in honest_run if "french" in each.dialogue.goal.text]
    assert (result.dialogue.ending, result.dialogue.calls, result.score.success) == (Ending.LEFT, [], True)


def test_a_fallback_is_booked_when_the_first_choice_does_not_exist(honest_run):
    (result,) = [each for each in honest_run if "greek" in each.dialogue.goal.text]
    assert [call.service.name for call in result.dialogue.calls] == ["Lemongrass Pier"]
    assert result.score.success


def test_dropping_a_value_lowers_f1(play, honest):
    results = play(5, through=DropsThePhone)
    assert 0.8 < figures(results)["slot_f1"] < honest["slot_f1"]
    assert Fault.MISSING_VALUE in faults(results)
    assert figures(results)["success"] < honest["success"]


def test_a_wrong_value_lowers_f1(play, honest):
    results = play(5, through=MishearsTheDay)
    assert figures(results)["slot_f1"] < honest["slot_f1"]
    assert Fault.WRONG_VALUE in faults(results)


def test_booking_the_wrong_place_is_a_wrong_call(play, honest):
    results = play(5, through=BooksNextDoor)
    assert figures(results)["wrong_calls"] > honest["wrong_calls"]
    assert not any(result.score.success for result in results if result.dialogue.calls)
    assert Fault.WRONG_BUSINESS in faults(results)


def test_asking_twice_is_redundant_but_still_books(play, honest):
    sabotaged = figures(play(5, through=AsksTheTimeTwice))
    assert sabotaged["redundant_questions"] > honest["redundant_questions"]
    assert sabotaged["turns"] > honest["turns"]
    assert sabotaged["slot_f1"] == honest["slot_f1"]


def test_asking_for_what_the_opening_gave_is_unnecessary(play, honest):
    sabotaged = figures(play(5, through=IgnoresTheOpening))
    assert sabotaged["unnecessary_questions"] > honest["unnecessary_questions"]
    assert sabotaged["filled_initially"] == 0 < honest["filled_initially"]


def test_saying_that_nothing_fits_when_something_does_is_a_failure(play):
    refused = [each for each in play(through=ThinksAllAreCheap) if each.score.count(Fault.FALSE_REFUSAL)]
    assert refused
    assert not any(result.score.success for result in refused)


def test_a_server_error_fails_its_dialogue_and_the_run_goes_on(play):
    results = play(2, through=Crashes)
    assert [result.dialogue.ending for result in results] == [Ending.CRASHED] * 2
    assert figures(results)["success"] == 0


def test_a_wrong_answer_of_the_user_is_not_held_against_the_bot(play):
    confused = User("confused", lambda goal, nouns, rng: QaVoice(lambda *_: "the venue", goal, nouns))
    (result,) = play(1, user=confused)
    assert result.score.count(Fault.USER_ERROR) > 0
    assert result.score.count(Fault.REDUNDANT) == 0


def test_no_dialogue_goes_on_with_a_business_from_outside_the_evaluation(
    play, town, evaluated_platform, recorder
):
    outsider = copy.deepcopy(town.world.documents[7]) | {"servers": [{"url": recorder.url}]}
    outsider["info"]["title"] = "A Real Bistro"
    body_schema(outsider)["properties"]["pricerange"]["x-value"] = "cheap"
    only_there = replace(town, goals=[goal for goal in town.goals if "french" in goal.text])
    with PlatformClient(*evaluated_platform).registered([outsider]):
        results = play(3, scenario=only_there)
    assert results[-1].dialogue.ending is Ending.STRAYED
    assert recorder.requests == []
