"""A customer hears what concerns them. How to mend a fault is for the owner's log."""

import re

import pytest

from chatbot.calls import Outcome
from chatbot.outbound.caller import HttpCaller
from chatbot.turn import Chatbot
from chatbot.wording.reasons import for_the_customer
from oas_converter.conversion import convert
from pptalk.call_reasons import Fault, Reason
from tests.records.boatyard import DOCUMENT
from tests.support.diner import Diner


@pytest.mark.parametrize("fault", Fault)
def test_every_fault_has_words_for_a_customer_that_name_no_setting(fault):
    said = for_the_customer(Reason(fault, "inner.example"))
    assert re.fullmatch(r"[A-Z].*\.", said) and not re.search(r"--|studio|database|token", said)
    assert ("inner.example" in said) is (fault is Fault.MISSING_IN_PATH)


def test_a_lookup_that_the_guard_stops_names_no_flag(store, reader, register, recorder):
    register("yard", convert(DOCUMENT).spec)
    clerk = Diner(Chatbot(store, reader, HttpCaller(store)), service="yard")
    turn = clerk.says("Delete the boat Curlew")
    assert "not set up to take requests" in clerk.reply and "allow-host" not in str(turn)
    assert recorder.requests == []


def test_a_programs_own_caller_is_still_heard_in_its_own_words(at_the_summary, store, reader):
    class Closed:
        def call(self, call):
            return Outcome("unavailable", None, None, "The line is being repaired.")

    turn = Chatbot(store, reader, Closed()).send(at_the_summary.conversation, "yes")
    assert "The line is being repaired. Nothing was done." in turn["reply"]
