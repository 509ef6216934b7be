import time
from datetime import UTC, datetime

from chatbot.retention import erase_conversations
from tests.support.diner import Diner


def test_a_businesss_conversations_go_once_they_are_idle_and_hold_no_booking_still_needed(
    at_the_summary, chatbot, store, monkeypatch
):
    def after(moment):
        erase_conversations(store, business, moment.replace(tzinfo=UTC).timestamp())
        return {entry.key.partition(":")[0] for entry in store.dump()} & {
            one.conversation for one in everybody
        }

    monkeypatch.setattr(time, "time", datetime(2025, 3, 12, 10, tzinfo=UTC).timestamp)
    booked = at_the_summary
    business = booked.says("yes")["calls"][0]["service"]  # for Friday the 14th
    booked.says("thanks")
    looked, elsewhere = Diner(chatbot, service=business), Diner(chatbot)
    everybody = [booked, looked, elsewhere]

    assert after(datetime(2025, 3, 12, 9)) == {one.conversation for one in everybody}
    assert after(datetime(2025, 3, 14, 9)) == {booked.conversation, elsewhere.conversation}
    assert after(datetime(2025, 3, 15, 9)) == {elsewhere.conversation}
