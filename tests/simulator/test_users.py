import sys
from random import Random

import pytest

from testbed import programs
from testbed.recorder import Answer
from user_simulator.errors import EvaluationError
from user_simulator.evaluation import persona_user, qa_user
from user_simulator.persona import PersonaClient
from user_simulator.users.moves import Act
from user_simulator.users.noise import Noise, with_typos
from user_simulator.users.qa_memory import remembering
from user_simulator.users.qa_model import SMALL_MODEL, QaModel


def words(results):
    return [[(each.move.text, each.turn.reply) for each in result.dialogue.exchanges] for result in results]


def moves(results):
    return [exchange.move for result in results for exchange in result.dialogue.exchanges]


def test_the_same_seed_gives_the_same_dialogues(play, honest_run):
    assert words(play(5)) == words(honest_run[:5])
    assert words(play(2, seed=1)) != words(honest_run[:2])


def test_openings_range_from_terse_to_complete(honest_run):
    given = [len(result.dialogue.exchanges[0].move.values) for result in honest_run[:5]]
    assert given == sorted(given)
    assert given[0] == 0
    assert given[-1] >= 6


def test_trials_of_a_goal_are_worded_differently(play):
    first, second = play(1, trials=2)
    assert first.dialogue.goal == second.dialogue.goal
    assert words([first]) != words([second])


def test_in_the_papers_world_a_user_takes_what_is_suggested(play, food_court):
    results = play(5, scenario=food_court)
    assert Act.CONCEDE in {move.act for move in moves(results)}
    assert all(call.operation.method == "GET" for result in results for call in result.dialogue.calls)
    assert sum(result.score.success and len(result.dialogue.calls) for result in results) >= 4


def test_after_a_change_of_mind_the_new_value_is_the_right_one(play):
    (result,) = play(1, noise=[Noise.CHANGES, Noise.ASIDES])
    (change,) = [move for move in moves([result]) if move.act is Act.CHANGE]
    wanted = {each.field: each.wanted for each in result.score.fields}
    assert wanted[change.topic] == result.dialogue.goal.second_thoughts[change.topic].value
    assert [move.act for move in moves([result])].count(Act.ASIDE) == 1


def test_typos_spare_names_and_numbers():
    text = "Please reserve something expensive under Kowalski, phone 07700900123"
    typed = {with_typos(text, ["Grace Kowalski"], Random(seed)) for seed in range(30)}
    assert len(typed) > 10
    assert all("Kowalski" in each and each.endswith("07700900123") for each in typed)


def test_the_qa_model_answers_the_bot_from_the_goals_text(play):
    pytest.importorskip("transformers", reason="the simulator extra is not installed")
    pytest.importorskip("torch").set_num_threads(1)  # its threads spin when other tests hold the cores
    results = play(6, user=qa_user(programs.model(SMALL_MODEL)))
    answers = [move for move in moves(results) if move.source == "qa"]
    assert len(answers) >= 3
    assert sum(not move.slip for move in answers) > len(answers) / 2
    assert sum(result.score.success for result in results) >= 5


def test_answers_are_remembered_for_the_same_model_and_input_alone(tmp_path):
    file = tmp_path / "cache" / "answers"
    assert remembering(lambda *_: "thai", "model", file)("context", "Food?") == "thai"
    later = remembering(lambda *_: "asked", "model", file)
    assert [later("context", "Food?"), later("context", "Area?"), later("other", "Food?")] == [
        "thai",
        "asked",
        "asked",
    ]
    assert remembering(lambda *_: "asked", "retrained", file)("context", "Food?") == "asked"


def test_a_broken_memory_does_not_stop_a_run(tmp_path):
    (tmp_path / "answers").write_text("not a database" * 100)
    assert remembering(lambda *_: "thai", "model", tmp_path / "answers")("context", "Food?") == "thai"


def test_a_model_that_cannot_be_loaded_says_what_to_do(tmp_path):
    pytest.importorskip("transformers", reason="the simulator extra is not installed")
    with pytest.raises(EvaluationError, match="--qa-model FOLDER"):
        QaModel(str(tmp_path))


def test_without_torch_the_install_command_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    with pytest.raises(EvaluationError, match="scripts/cpu-torch && scripts/setup simulator"):
        QaModel()


def completion(text):
    choice = {"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": text}}
    return Answer(body={"choices": [choice], "usage": {"total_tokens": 9}})


def test_a_persona_words_the_messages_unless_it_loses_a_value(play, recorder):
    def forgetful_model(request):
        meant = request.json["messages"][-1]["content"].split("means to say: ")[1].splitlines()[0]
        return completion("you have my number" if "900" in meant or "960" in meant else f'"{meant.lower()}"')

    recorder.answer = forgetful_model
    client = PersonaClient("any-model", base_url=recorder.url)
    (result,) = play(1, user=persona_user(client))
    assert [move.topic for move in moves([result]) if move.source != "llm"] == ["phone"]
    assert (client.requests, client.tokens) == (len(moves([result])), 9 * len(moves([result])))
    assert result.dialogue.greeting.reply in recorder.requests[0].json["messages"][-1]["content"]


def test_a_personas_failing_server_is_explained(recorder):
    recorder.answer = Answer(404, {"error": {"message": "no such model"}})
    with pytest.raises(EvaluationError, match=r"no such model.*OPENAI_BASE_URL"):
        PersonaClient("absent", base_url=recorder.url).speak("system", [], "hello")
