import hashlib
import json

import pytest

from testbed.recorder import Answer
from user_simulator.camrest.corpus import download, read_corpus
from user_simulator.camrest.diners import restaurant_scenario
from user_simulator.errors import EvaluationError
from user_simulator.evaluation import replay_user


def turn(text, **labels):
    return {
        "usr": {"transcript": text, "slu": [{"act": "inform", "slots": [pair]} for pair in labels.items()]}
    }


FILES = {
    "CamRest676.json": [
        {
            "dialogue_id": 7,
            "goal": {
                "text": "Task 12: You want a restaurant in the south part of town and it should serve north "
                "african food. If there is no such venue how about thai type of food.",
                "constraints": [["food", "thai"], ["area", "south"]],
            },
            "dial": [
                turn(
                    "hi, I want a north african restaurant in the south", food="north african", area="south"
                ),
                turn("what about thai then", food="thai", area="south"),
            ],
        }
    ],
    "CamRestDB.json": [
        {"name": "pier no. #1", "food": "thai", "area": "south", "pricerange": "cheap"},
        {"name": "the annexe", "food": "african", "area": "north", "pricerange": "cheap"},
    ],
    "CamRestOTGY.json": {
        "informable": {
            "food": ["african", "north african", "thai"],
            "area": ["north", "south"],
            "pricerange": ["cheap"],
        }
    },
}
BYTES = {name: json.dumps(content).encode() for name, content in FILES.items()}
CHECKSUMS = {name: hashlib.sha256(content).hexdigest() for name, content in BYTES.items()}


@pytest.fixture
def folder(tmp_path):
    for name, content in BYTES.items():
        (tmp_path / name).write_bytes(content)
    return tmp_path


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_files_are_read_under_the_banner_that_cambridge_publishes(folder, encoding):
    plain = read_corpus(folder)
    for name, content in FILES.items():
        text = "######\r\n#  Copyright 2016 #\r\n######\r\n" + json.dumps(content, indent=1)
        (folder / name).write_bytes(text.encode(encoding))
    assert read_corpus(folder) == plain


def test_the_first_choice_comes_from_the_text_and_the_fallback_from_the_labels(folder):
    (goal,) = restaurant_scenario(read_corpus(folder), 0, paper=False).goals
    assert goal.wishes == {"food": "north african", "area": "south"}
    assert goal.fallback == {"food": "thai"}


def test_replay_speaks_the_human_turns_and_rules_supply_the_rest(folder, play):
    scenario = restaurant_scenario(read_corpus(folder), 0, paper=False)
    (result,) = play(1, scenario=scenario, user=replay_user(scenario))
    moves = [exchange.move for exchange in result.dialogue.exchanges]
    assert [move.text for move in moves if move.source == "human"] == [
        "hi, I want a north african restaurant in the south",
        "what about thai then",
    ]
    assert result.score.success


@pytest.mark.parametrize(
    ("content", "cause"), [(None, "must hold CamRest676.json"), ("[{", "not JSON"), ("[{}]", "not laid out")]
)
def test_a_missing_or_broken_file_is_named_with_the_fix(folder, content, cause):
    (folder / "CamRestDB.json").unlink()
    if content:
        (folder / "CamRestDB.json").write_text(content)
    with pytest.raises(EvaluationError, match=cause):
        read_corpus(folder)


def test_the_corpus_is_downloaded_once(tmp_path, recorder):
    recorder.answer = lambda request: Answer(body=BYTES[request.path[1:]])
    for _ in range(2):
        download(tmp_path / "cache", print, f"{recorder.url}/", CHECKSUMS)
    assert len(recorder.requests) == 3
    assert len(read_corpus(tmp_path / "cache").briefings) == 1


@pytest.mark.parametrize(
    ("answer", "cause"), [(Answer(body=b"[]"), "checksum"), (Answer(403), "403"), (None, "cannot be reached")]
)
def test_a_failed_download_keeps_nothing_and_says_what_to_fetch_and_where(tmp_path, recorder, answer, cause):
    recorder.answer = answer
    with pytest.raises(EvaluationError, match=cause) as raised:
        download(tmp_path, print, f"{recorder.url}/", CHECKSUMS)
    assert all(f"{recorder.url}/{name}" in str(raised.value) for name in FILES)
    assert str(tmp_path) in str(raised.value)
    assert list(tmp_path.iterdir()) == []


def test_every_fallback_in_the_real_corpus_is_found(shared):
    scenario = restaurant_scenario(read_corpus(shared / "data" / "camrest676"), 0, paper=False)
    assert len(scenario.world.services) == 110
    with_fallback = [goal for goal in scenario.goals if "no such venue" in goal.text]
    assert len(with_fallback) > 200
    # One task falls back from a cheap restaurant to a cheap one.
    assert all(goal.fallback or "how about cheap" in goal.text for goal in with_fallback)
