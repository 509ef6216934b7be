import re
from pathlib import Path

import pytest
import yaml

from pptalk.spec.problems import SpecError
from pptalk.vault import Bearer
from pptalk_cli.embedded import PPTalk
from tests.operations.cafe import OPENING, cafe


def test_the_example_in_the_docs_runs(tmp_path, monkeypatch, recorder, capsys):
    page = (Path(__file__).parents[2] / "docs" / "python.md").read_text()
    (tmp_path / "cafe.yaml").write_text(yaml.safe_dump(cafe(recorder.url)))
    monkeypatch.chdir(tmp_path)
    exec(re.findall(r"```python\n(.*?)```", page, re.DOTALL)[0], {})
    assert [request.json for request in recorder.requests] == [{"diners": 4}]
    assert "R-1" in capsys.readouterr().out


def test_services_come_and_go_between_messages_and_are_not_copied(recorder):
    with PPTalk(cafe(recorder.url)) as bot:
        service = bot.register(cafe(recorder.url))
        assert bot.send(bot.open()["conversation"], OPENING)["service"]["id"] == service
        bot.vault.put(service, recorder.url, Bearer("sesame"))
        bot.remove(service)
        assert bot.vault.describe(service) == []
        assert bot.send(bot.open()["conversation"], OPENING)["intent"] is None


def test_a_spec_that_cannot_work_is_refused_with_its_problems():
    with pytest.raises(SpecError) as refusal:
        PPTalk({"openapi": "3.0.3"})
    assert refusal.value.problems[0].fix
