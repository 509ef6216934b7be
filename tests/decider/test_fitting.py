"""The whole way from written towns to a decider that a reader's folder brings with it."""

import shutil
from dataclasses import replace

import pytest

pytest.importorskip("lightgbm", reason="needs the training extra")

from click.testing import CliRunner

from chatbot.understanding.decide.judge import QUESTIONS, Row, load_decider
from chatbot.understanding.reader import Reader
from chatbot.understanding.reader.probes import ActProbe
from chatbot.understanding.reader.reading import DECIDER
from pptalk.models.encoder import MODEL_FILE, PACKAGED, TOKENIZER_FILE, Encoder, EncoderUnavailable
from training.decider import __main__ as command
from training.decider.api_notation import FOLDER, read_api
from training.decider.labelled import Town
from training.decider.notation import BadNotation, read_town, written_towns


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "reader").mkdir()
    for name in (MODEL_FILE, TOKENIZER_FILE):
        shutil.copy(PACKAGED / name, tmp_path / "reader")
    return tmp_path / "reader"


def test_a_fit_writes_judges_that_the_reader_then_uses(folder, tmp_path, monkeypatch):
    towns = [Town(town.name, town.documents, town.conversations[:25]) for town in written_towns()[:3]]
    monkeypatch.setattr(command, "written_towns", lambda: towns)
    apis = [read_api(FOLDER / f"{name}.yaml") for name in ("fastapi_shop", "tickwell_todo", "salon_diary")]
    monkeypatch.setattr(
        command, "written_apis", lambda: [replace(a, conversations=a.conversations[:30]) for a in apis]
    )
    flags = ["--reader", str(folder), "--work", str(tmp_path / "work"), "--towns", "3"]
    result = CliRunner().invoke(command.main, flags)
    assert result.exit_code == 0, result.output
    assert Reader(Encoder.load(folder)).decider == folder / DECIDER
    judge = load_decider(folder / DECIDER)["offer"]
    unlikely, likely = judge.chances([Row([{"reader": p, "likeness": p}]) for p in (0, 1)])[:, 0]
    assert unlikely < likely


def test_a_reader_that_brings_no_decider_uses_the_packaged_one(folder):
    reader = Reader(Encoder.load(folder))
    assert reader.decider == PACKAGED / DECIDER
    assert reader.read("yes please", [ActProbe("confirmation")])[0].states.tokens.shape == (2, 384)


def test_a_damaged_decider_names_the_fix(folder):
    (folder / DECIDER).mkdir()
    (folder / DECIDER / f"{QUESTIONS[0]}.onnx").write_text("not a model")
    with pytest.raises(EncoderUnavailable, match=r"training\.decider"):
        load_decider(folder / DECIDER)


def test_a_mark_for_no_field_is_reported_with_its_line(tmp_path):
    (file := tmp_path / "town.yaml").write_text(
        "businesses: {inn: {title: Inn, operations: {bookRoom: {summary: Book a room}}}}\n"
        "conversations: |\n  - | a room for [two](guests) | inn.bookRoom\n"
    )
    with pytest.raises(BadNotation, match=r"guests is no .*a room for"):
        read_town(file)
