from pathlib import Path

import pytest
from click.testing import CliRunner

from pptalk_cli.commands.evaluate_command import command
from pptalk_cli.evaluating.throwaway_platform import throwaway_platform
from user_simulator.camrest.corpus import sample_corpus
from user_simulator.camrest.diners import restaurant_scenario
from user_simulator.client import PlatformClient
from user_simulator.evaluation import Plan, rule_user, run, staged


@pytest.fixture(scope="session")
def evaluated_platform():
    with throwaway_platform() as url_and_token:
        yield url_and_token


@pytest.fixture(scope="session")
def town():
    return restaurant_scenario(sample_corpus(), seed=0, paper=False)


@pytest.fixture(scope="session")
def food_court():
    return restaurant_scenario(sample_corpus(), seed=0, paper=True)


@pytest.fixture(scope="session")
def own():
    return Path(__file__).with_name("own")


@pytest.fixture(scope="session")
def play(evaluated_platform, town):
    """Run dialogues against the real chatbot. `through` is a client that may sabotage it."""

    def play(dialogues=10, *, scenario=town, user=None, through=PlatformClient, **plan):
        with staged(scenario.world, through(*evaluated_platform), scenario.timezone) as stage:
            return list(run(scenario, user or rule_user(), Plan(dialogues, **plan), stage))

    return play


@pytest.fixture(scope="session")
def honest_run(play):
    return play()


@pytest.fixture
def evaluate(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: CliRunner().invoke(command, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture
def at_platform(evaluated_platform):
    url, token = evaluated_platform
    return [f"--url={url}", f"--token={token}"]
