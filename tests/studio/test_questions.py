import json

import pytest

from oas_converter.studio.faq import MOST_ANSWERS
from pptalk.spec.documents.parsing import parse_document
from pptalk.store.contract import Conflict
from pptalk.unanswered import Unanswered
from pptalk_registry import registry as registry_module
from pptalk_registry.registry import ADMIN
from tests.support.owner import KITCHEN_API

PARKING = {"question": "Is there parking?", "answer": "Behind the church."}
DOGS = {"question": "Can I bring a dog?", "answer": "On the terrace."}
HOURS = {"x-hours": "Tu-Su 12:00-22:00", "x-timezone": "Europe/Madrid", "x-unlisted": True}


class Business:
    def __init__(self, owner, registry, store, id):
        self.owner, self.registry, self.id, self.unanswered = owner, registry, id, Unanswered(store)

    def is_asked(self, *questions):
        for question in questions:
            self.unanswered.record(self.id, question)

    def page(self, tab="/questions"):
        return self.owner.opens(f"/studio/services/{self.id}{tab}")

    def says(self, keys):
        document = self.registry.get(self.id, by=ADMIN)
        document["info"] |= keys
        self.registry.replace(self.id, document, by=ADMIN)

    @property
    def info(self):
        return self.registry.get(self.id, by=ADMIN)["info"]

    @property
    def revision(self):
        return self.registry.listing(self.id, by=ADMIN).revision

    @property
    def waiting(self):
        return [one.text for one in self.unanswered.of(self.id)]


@pytest.fixture
def hosted(owner, registry, store):
    return Business(owner, registry, store, owner.starts_a_restaurant("Casa Lola").publishes())


@pytest.fixture
def uploaded(owner, registry, store):
    owner.uploads().presses("Try and publish")
    owner.presses("Publish", {"delivery.to": "api", "delivery.url": "http://127.0.0.1:9"})
    return Business(owner, registry, store, owner.service_id)


@pytest.fixture(params=["hosted", "uploaded"])
def either(request):
    return request.getfixturevalue(request.param)


def test_one_step_publishes_the_answer_to_the_most_asked_question(either):
    either.is_asked("any parking", "Any parking?", "dogs?")
    assert "asked 2 questions" in either.page("").sees
    assert "Asked 2 times" in either.page().sees

    assert "The answer is live" in either.owner.presses("Publish the answer", PARKING).sees
    assert (either.info["x-faq"], either.revision, either.waiting) == ([PARKING], 2, ["dogs?"])
    either.owner.presses("Dismiss")
    assert (either.revision, either.waiting) == (2, [])


def test_answers_are_added_changed_and_removed(hosted):
    hosted.is_asked("is there parking")
    hosted.page().presses("Add the answer", PARKING).presses("Add the answer", PARKING)
    assert (hosted.revision, hosted.waiting) == (2, [])
    hosted.owner.presses("Add the answer", DOGS).presses("Save the change", {"answer": "No.\r\nSorry."})
    assert hosted.info["x-faq"] == [PARKING | {"answer": "No.\nSorry."}, DOGS]
    hosted.owner.presses("Remove").presses("Remove")
    assert "x-faq" not in hosted.info


@pytest.mark.parametrize(
    ("typed", "error"),
    [
        ({"question": "Reworded?", "answer": " "}, "Write the answer"),
        ({"question": "??", "answer": "Kept words"}, "Write the question"),
        ({"question": "why " * 100, "answer": "Kept words"}, "Keep the question to 300"),
        ({"question": "Reworded?", "answer": "long " * 500}, "Keep the answer to 2,000"),
        ({"question": "can i bring a DOG", "answer": "Kept words"}, "already among your answers"),
    ],
)
def test_bad_input_is_explained_and_kept(hosted, typed, error):
    hosted.says({"x-faq": [PARKING, DOGS]})
    hosted.is_asked("Wifi?")
    for button in ("Publish the answer", "Save the change", "Add the answer"):
        owner = hosted.page().presses(button, typed)
        assert owner.response.status_code == 422 and owner.sees.count(error) == 1
        assert all(f">{text}</textarea>" in owner.sees for text in typed.values())
    assert (hosted.revision, hosted.waiting) == (2, ["Wifi?"])


def test_the_list_has_an_end(hosted):
    hosted.says({"x-faq": [{"question": f"Q{n}?", "answer": "A"} for n in range(MOST_ANSWERS)]})
    assert "Remove one first" in hosted.page().presses("Add the answer", DOGS).sees


def test_a_stale_page_touches_no_other_answer(hosted):
    for button in ("Remove", "Save the change"):
        hosted.says({"x-faq": [PARKING, DOGS]})
        hosted.page()
        hosted.says({"x-faq": [DOGS]})
        assert "changed or removed" in hosted.owner.presses(button, {"answer": "Kept words"}).sees
        assert hosted.info["x-faq"] == [DOGS]
    hosted.owner.presses("Add the answer")
    assert hosted.info["x-faq"] == [DOGS, PARKING | {"answer": "Kept words"}]


def test_a_write_that_comes_first_is_not_lost(hosted, registry, monkeypatch):
    def overtaken(*_, **__):
        monkeypatch.undo()
        hosted.says({"x-faq": [DOGS]})
        raise Conflict

    monkeypatch.setattr(registry, "replace", overtaken)
    hosted.page().presses("Add the answer", PARKING)
    assert hosted.info["x-faq"] == [DOGS, PARKING]


@pytest.mark.parametrize("odd", ["See our site", {"Dogs?": "Yes"}, [{"answer": 5, "id": 1}]])
def test_an_odd_entry_is_kept_and_can_be_mended(hosted, odd):
    hosted.says({"x-faq": odd})
    assert "Unfinished" in hosted.page().presses("Add the answer", PARKING).sees
    assert hosted.info["x-faq"] == [*(odd if isinstance(odd, list) else [odd]), PARKING]
    assert "Unfinished" not in hosted.owner.presses("Save the change", DOGS).sees


def test_a_customer_s_text_stays_text(hosted):
    hosted.is_asked("</textarea><b>{{ 7 * 7 }}</b>?")
    assert "<b>" not in hosted.page().response.text
    assert "<b>" not in hosted.owner.presses("Publish the answer", {"answer": "<b>No</b>"}).response.text
    assert hosted.info["x-faq"] == [{"question": "</textarea><b>{{ 7 * 7 }}</b>?", "answer": "<b>No</b>"}]


def test_editing_keeps_the_answers_and_hours_and_the_same_pages(either):
    steps = "go:operations" in either.page("").presses("Edit").sees
    either.owner.publishes()
    either.says(HOURS | {"x-faq": [PARKING]})
    assert ("go:operations" in either.page("").presses("Edit").sees) == steps
    either.owner.presses("Continue", {"business.name": "Renamed"}).publishes()
    assert (HOURS | {"title": "Renamed", "x-faq": [PARKING]}).items() <= either.info.items()


def test_an_open_draft_undoes_no_answer(either):
    either.says({"x-faq": [DOGS]})
    either.page("").presses("Edit").presses("Continue", {"business.name": "Renamed"})
    either.page().presses("Remove").presses("Add the answer", PARKING)
    either.says(HOURS)
    assert either.info["title"] != "Renamed"
    either.owner.presses("Continue editing").publishes()
    assert (HOURS | {"title": "Renamed", "x-faq": [PARKING]}).items() <= either.info.items()


def test_a_draft_older_than_the_history_asks_and_still_keeps_the_answers(hosted, monkeypatch):
    monkeypatch.setattr(registry_module, "KEPT_REVISIONS", 1)
    hosted.page("").presses("Edit")
    hosted.page().presses("Add the answer", PARKING).presses("Continue editing").presses("Try and publish")
    assert "Replace them" in hosted.owner.sees
    assert "changes are live" in hosted.owner.presses("Publish", {"replace_revision": "2"}).sees
    assert hosted.info["x-faq"] == [PARKING]


def test_a_newer_file_adds_to_the_answers_and_may_change_the_hours(uploaded):
    uploaded.says(HOURS | {"x-faq": [PARKING]})
    newer = parse_document(KITCHEN_API.read_bytes())
    newer["info"] |= {"x-hours": "24/7", "x-faq": [DOGS, PARKING | {"answer": "Out of date."}]}
    uploaded.page("/upload").presses("Continue", {"text": json.dumps(newer)}).publishes()
    assert (HOURS | {"x-hours": "24/7", "x-faq": [PARKING, DOGS]}).items() <= uploaded.info.items()
