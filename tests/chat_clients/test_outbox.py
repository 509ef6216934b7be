"""Messages that are written offline, refused, or whose replies are lost."""

from datetime import datetime, timedelta

import pytest

from tests.chat_clients.diner import MESSAGES, Diner, reach_the_summary

expect = pytest.importorskip("playwright.sync_api").expect

CHANGE = "make it 5 people"


def test_a_yes_whose_answer_is_lost_books_once(diner, page, register, recorder):
    reach_the_summary(diner, register())
    page.route(MESSAGES, lambda route: (route.fetch(), route.abort()), times=1)
    diner.presses("Yes, go ahead")
    expect(page.locator("[data-tone=good]")).to_have_count(1)
    assert len(recorder.requests) == 1


def refuse_the_next_message(page, status, wait=30):
    problem = {"status": status, "json": {"detail": "Not now."}, "headers": {"Retry-After": str(wait)}}
    page.route(MESSAGES, lambda route: route.fulfill(**problem), times=1)


@pytest.fixture
def at_summary(diner, register):
    reach_the_summary(diner, register())


def cut_off(diner, *texts):
    diner.page.context.set_offline(True)
    for text in texts:
        diner.types(text)
    expect(diner.unsent).to_have_count(len(texts))


def lose_the_reply(diner, text):
    """The server takes the message, and the network goes before the reply comes."""
    context = diner.page.context
    diner.page.route(
        MESSAGES, lambda route: (route.fetch(), context.set_offline(True), route.abort()), times=1
    )
    diner.types(text)
    expect(diner.unsent).to_have_count(1)


def the_yes_comes_back_and_then_books_for_five(diner, recorder):
    expect(diner.trouble).to_contain_text("check this reply first")
    expect(diner.box).to_have_value("yes")
    expect(diner.page.locator("[data-kind=summary]").last.get_by_text("5", exact=True)).to_be_visible()
    expect(diner.said.filter(has_text=CHANGE)).to_have_count(1)
    assert recorder.requests == []
    diner.says("yes")
    [booking] = recorder.requests
    assert "5" in booking.query.values()


def test_a_change_made_offline_goes_first_and_the_yes_behind_it_comes_back(diner, page, at_summary, recorder):
    cut_off(diner, CHANGE, "yes")
    expect(page.get_by_role("button", name="Yes, go ahead")).to_be_disabled()
    page.context.set_offline(False)
    the_yes_comes_back_and_then_books_for_five(diner, recorder)


def test_a_change_whose_reply_was_lost_is_made_once_and_shown_first(diner, page, at_summary, recorder):
    lose_the_reply(diner, CHANGE)
    diner.types("yes")
    expect(diner.unsent).to_have_count(2)
    page.context.set_offline(False)
    the_yes_comes_back_and_then_books_for_five(diner, recorder)


def test_a_yes_typed_ahead_of_a_slow_reply_comes_back(diner, page, at_summary, recorder):
    held = []
    page.route(MESSAGES, lambda route: held.append(route), times=1)
    diner.types(CHANGE)
    diner.types("yes")
    expect(page.locator("#outbox .own")).to_have_count(2)
    held[0].continue_()
    the_yes_comes_back_and_then_books_for_five(diner, recorder)


def test_unsent_messages_outlast_their_tab(diner, page, at_summary, recorder):
    cut_off(diner, CHANGE, "yes")
    address, later = page.url, Diner(page.context.new_page(), diner.url)
    page.close()
    later.page.context.set_offline(False)
    later.page.goto(address)
    the_yes_comes_back_and_then_books_for_five(later, recorder)


def test_another_tab_cannot_overtake_an_unsent_message(diner, page, at_summary, recorder):
    other = Diner(page.context.new_page(), diner.url)
    other.page.goto(page.url)
    expect(other.replies).to_have_count(diner.replies.count())
    refuse_the_next_message(page, 503)
    diner.types(CHANGE)
    expect(other.unsent).to_have_count(1)
    other.types("yes")
    the_yes_comes_back_and_then_books_for_five(other, recorder)
    expect(diner.said.filter(has_text=CHANGE)).to_have_count(1)
    expect(diner.trouble).to_be_empty()


def test_taking_back_a_change_that_the_server_has_does_not_hide_it(diner, page, at_summary, recorder):
    lose_the_reply(diner, CHANGE)
    page.get_by_role("button", name="Edit").click()
    expect(diner.box).to_have_value(CHANGE)
    expect(diner.unsent).to_have_count(0)
    diner.types("yes")
    expect(diner.unsent).to_have_count(1)
    page.context.set_offline(False)
    the_yes_comes_back_and_then_books_for_five(diner, recorder)


def test_a_yes_whose_reply_was_lost_books_once_after_a_reload(diner, page, at_summary, recorder):
    lose_the_reply(diner, "yes")
    address = page.url
    page.goto("about:blank")
    page.context.set_offline(False)
    page.goto(address)
    expect(page.locator("[data-tone=good]")).to_have_count(1)
    expect(diner.unsent).to_have_count(0)
    expect(diner.said.filter(has_text="yes")).to_have_count(1)
    assert len(recorder.requests) == 1


def test_every_attempt_has_the_same_id_whether_by_reload_by_hand_or_by_itself(diner, page):
    diner.opens()
    ids = []
    page.on("request", lambda r: r.url.endswith("/messages") and ids.append(r.post_data_json["message_id"]))
    retry = page.get_by_role("button", name="Try again").click
    for wait, attempt in [(30, lambda: diner.types("I need a taxi")), (30, page.reload), (4, retry)]:
        refuse_the_next_message(page, 429, wait)
        with page.expect_response(MESSAGES):
            attempt()
        expect(diner.trouble).to_contain_text("Not now.")
        expect(diner.unsent).to_have_count(1)
    expect(diner.said).to_have_text(["I need a taxi"])
    expect(diner.trouble).to_be_empty()
    assert ids == ids[:1] * 4


def test_answers_written_offline_go_in_order(diner, page, register):
    diner.opens(register())
    cut_off(diner, "Book a table", "2", "tomorrow")
    page.context.set_offline(False)
    expect(diner.said).to_have_text(["Book a table", "2", "tomorrow"])
    expect(diner.trouble).to_be_empty()


def test_a_failed_yes_is_not_sent_unasked_once_the_diner_has_moved_on(diner, page, at_summary, recorder):
    cut_off(diner, "yes", "cancel")
    page.context.set_offline(False)
    expect(diner.trouble).to_contain_text("you have written more since")
    page.get_by_role("button", name="Edit").click()
    expect(diner.box).to_have_value("yes\ncancel")
    diner.says("cancel")
    assert recorder.requests == []


def test_a_yes_from_hours_ago_waits_to_be_asked_for(diner, page, at_summary, recorder):
    cut_off(diner, "yes")
    page.clock.set_fixed_time(datetime.now() + timedelta(hours=2))
    page.context.set_offline(False)
    expect(diner.trouble).to_contain_text("a while ago")
    assert recorder.requests == []
    diner.presses("Send anyway")
    assert len(recorder.requests) == 1


def test_a_new_conversation_gives_an_unsent_message_back(diner, page):
    diner.opens()
    refuse_the_next_message(page, 503)
    diner.types("I need a taxi")
    expect(diner.unsent).to_have_count(1)
    page.get_by_role("button", name="New conversation").click()
    expect(diner.box).to_have_value("I need a taxi")
    expect(diner.unsent).to_have_count(0)


def test_a_refused_message_goes_back_into_the_box(diner):
    diner.opens()
    diner.types("x" * 70_000)
    expect(diner.trouble).to_contain_text("too large")
    expect(diner.box).to_have_value("x" * 70_000)
