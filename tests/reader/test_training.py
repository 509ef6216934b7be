"""The whole training path, with a tiny base model and a few lines of each corpus."""
# ruff: noqa: E402

import json
import shutil
from pathlib import Path
from random import Random

import numpy as np
import pytest

torch = pytest.importorskip("torch", reason="needs the training extra")
transformers = pytest.importorskip("transformers", reason="needs the training extra")
pytest.importorskip("faker", reason="needs the training extra")

import yaml
from click.testing import CliRunner
from tokenizers import Tokenizer

import pptalk.models
import training
from chatbot.understanding.reader.pairs import ACT_COLUMNS
from chatbot.understanding.reader.probes import FieldProbe
from pptalk.models.encoder import MODEL_FILE, TOKENIZER_FILE, Encoder
from training import fit, mixture
from training.__main__ import main
from training.corpus_files import Corpus
from training.export import export
from training.generated import Generated
from training.network import Network
from training.phrasing import Phrasing
from training.pools import Pools

TOKENIZER = Path(pptalk.models.__file__).with_name("weights") / TOKENIZER_FILE
CLINC_TALK = (
    "yes no maybe cancel repeat greeting thank_you goodbye what_can_i_ask_you are_you_a_bot "
    "what_is_your_name who_made_you who_do_you_work_for how_old_are_you where_are_you_from do_you_have_pets "
    "what_are_your_hobbies meaning_of_life user_name oos"
)


@pytest.fixture(scope="module")
def pools():
    return Pools(0, size=12)


@pytest.fixture(scope="module")
def base(tmp_path_factory):
    folder = tmp_path_factory.mktemp("base")
    torch.manual_seed(0)
    sizes = {"hidden_size": 32, "num_hidden_layers": 2, "num_attention_heads": 2, "intermediate_size": 64}
    transformers.BertModel(transformers.BertConfig(**sizes, initializer_range=0.1)).save_pretrained(folder)
    shutil.copy(TOKENIZER, folder)
    return folder


@pytest.fixture
def data(tmp_path):
    slot = {"name": "city", "description": "The city", "is_categorical": False, "possible_values": []}
    intent = {
        "name": "GetTide",
        "description": "Tide times",
        "required_slots": ["city"],
        "optional_slots": {},
    }
    schema = [{"service_name": "Tides_1", "slots": [slot], "intents": [intent]}]
    frame = {
        "service": "Tides_1",
        "slots": [{"slot": "city", "start": 9, "exclusive_end": 14}],
        "state": {"active_intent": "GetTide"},
        "actions": [
            {"act": "INFORM", "slot": "city", "canonical_values": ["Dover"]},
            {"act": "INFORM_INTENT", "slot": "intent", "canonical_values": ["GetTide"]},
        ],
    }
    turn = {"speaker": "USER", "utterance": "Tides at Dover", "frames": [frame]}
    labels = [*yaml.safe_load(Path(training.__file__).with_name("clinc_operations.yaml").read_text())]
    files = {
        "sgd/train/schema.json": schema,
        "sgd/train/dialogues_001.json": [{"dialogue_id": "1", "turns": [turn]}],
        "sgd/sgd_x/data/v1/train/schema.json": schema,
        "clinc150/train.json": [[label.replace("_", " "), label] for label in labels + CLINC_TALK.split()],
    }
    for name, content in files.items():
        (tmp_path / "data" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "data" / name).write_text(json.dumps(content))
    return tmp_path / "data"


def train(data, base, folder):
    options = {
        "data": data,
        "base": base,
        "work": folder / "work",
        "out": folder / "out",
        "steps": 4,
        "rows": 3,
    }
    return CliRunner().invoke(main, [f"--{name}={value}" for name, value in options.items()])


def test_an_interrupted_run_resumes_and_ends_with_the_same_model(data, base, pools, tmp_path, monkeypatch):
    monkeypatch.setattr(mixture, "Pools", lambda seed: pools)
    unbroken = train(data, base, tmp_path / "unbroken")
    assert unbroken.exit_code == 0, unbroken.exception

    def losses_until_interrupted(*arguments, losses=fit._losses):
        if next(steps) == 2:
            raise KeyboardInterrupt
        return losses(*arguments)

    steps = iter(range(10))
    monkeypatch.setattr(fit, "_SECONDS_BETWEEN_CHECKPOINTS", 0)
    monkeypatch.setattr(fit, "_losses", losses_until_interrupted)
    assert train(data, base, tmp_path / "broken").exit_code == 1
    assert "Going on from step 2" in train(data, base, tmp_path / "broken").output
    first, second = ((tmp_path / run / "out" / MODEL_FILE).read_bytes() for run in ("unbroken", "broken"))
    assert first == second
    assert Encoder.load(tmp_path / "broken" / "out").embed(["tides"]).shape == (1, 32)


def test_missing_data_is_named(base, tmp_path):
    result = train(tmp_path / "nowhere", base, tmp_path)
    assert result.exit_code == 1
    assert "train.json" in result.output
    assert "--data" in result.output


@pytest.mark.parametrize(("quantised", "tolerance"), [(False, 1e-4), (True, 0.1)])
def test_the_exported_graph_scores_a_sequence_as_a_packed_row_did(base, tmp_path, quantised, tolerance):
    network = Network(str(base)).eval()
    network.bert.embeddings.token_type_embeddings.weight.data.normal_()
    export(network, Tokenizer.from_file(str(TOKENIZER)), tmp_path, quantised=quantised)
    ids, traits = [101, 2338, 1037, 2795, 102], [0, 5, 1, 9, 0]
    row = [[101, 7592, 102, *ids], [0, 0, 0, *traits], [0, 1, 2, *range(5)], [1] * 3 + [2] * 5]
    with torch.no_grad():
        expected = network.head(network(*(torch.tensor([part]) for part in row)))[0, 3:].numpy()
    scores = Encoder.load(tmp_path).score(ids, traits)
    assert scores.shape == (5, ACT_COLUMNS.stop)
    assert np.allclose(scores, expected, atol=tolerance)


def test_every_field_and_request_of_the_corpus_can_be_worded(pools):
    corpus = Corpus()
    say = Phrasing(corpus, pools, Random(0))
    for operation in (operation for business in corpus.businesses for operation in business.operations):
        messages = [say.request(operation) for _ in range(20)]
        messages += [say.phrase(schema, operation) for schema in operation.fields.values() for _ in range(5)]
        texts = [piece.text for message in messages for piece in message]
        assert not [text for text in texts if "{" in text or text.startswith("@")], operation.key


def test_generated_spans_have_no_loose_edges(pools):
    corpus, chance = Corpus(), Random(0)
    generated = Generated(corpus, corpus.businesses, pools)
    examples = [example for _ in range(1500) for example in generated.draw_invented(chance)]
    values = [
        e.message[start:end] for e in examples if isinstance(e.probe, FieldProbe) for start, end, _ in e.spans
    ]
    assert len(values) > 500
    assert all(value and value == value.strip(" ,!?") for value in values)
