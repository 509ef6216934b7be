"""Going on from a shipped reader, and the decider's towns as its examples."""
# ruff: noqa: E402

import shutil
from pathlib import Path
from random import Random

import numpy as np
import pytest

torch = pytest.importorskip("torch", reason="needs the training extra")
transformers = pytest.importorskip("transformers", reason="needs the training extra")
pytest.importorskip("onnx", reason="needs the training extra")

from tokenizers import Tokenizer

import pptalk.models
from chatbot.understanding.reader.pairs import REFUSED, UNMENTIONED, WANTED, Pairing
from chatbot.understanding.reader.probes import Act, ActProbe, FieldProbe, IntentProbe
from pptalk.models.encoder import TOKENIZER_FILE
from training.decider.labelled import Line, Mark, Town
from training.decider.notation import document
from training.examples import UNKNOWN
from training.export import export
from training.network import Network
from training.resume import OtherBase, load_reader
from training.wider import Wider

PACKAGED = Path(pptalk.models.__file__).with_name("weights")
TOKENIZER = Tokenizer.from_file(str(PACKAGED / TOKENIZER_FILE))
FIELDS = {"day": "date! | Day of the class", "places": "integer! | People", "aprons": "boolean | Lend aprons"}
KILN = document({"title": "Kiln", "operations": {"bookClass": {"fields": FIELDS}, "buyClay": {}}})


def untrained(folder, width, layers, heads):
    config = transformers.BertConfig(
        hidden_size=width, num_hidden_layers=layers, num_attention_heads=heads, intermediate_size=4 * width
    )
    transformers.BertModel(config).save_pretrained(folder)
    network = Network(str(folder)).eval()
    network.load_state_dict({name: torch.randn_like(value) for name, value in network.state_dict().items()})
    shutil.rmtree(folder)
    return network


def test_the_loaded_network_scores_nearly_as_the_packaged_reader(encoder, tmp_path):
    network = untrained(tmp_path / "base", 384, 12, 12)
    load_reader(network, TOKENIZER, PACKAGED)
    pairing = Pairing(encoder.vocabulary)
    probe = FieldProbe("date", "Day of the booking", "date", "BookTable")
    pair = pairing.pair(pairing.tokens("A table for two on Friday, please"), probe)
    row = pair.ids, pair.traits, list(range(len(pair.ids))), [1] * len(pair.ids)
    with torch.no_grad():
        scores = network.head(network(*(torch.tensor([part]) for part in row)))[0].numpy()
    expected = encoder.score(pair.ids, pair.traits)
    # What remains is the rounding of activations, which only the graph does.
    assert np.abs(scores - expected).mean() < 0.05 * expected.std()


def test_an_unquantised_export_comes_back_exactly_and_only_into_its_own_shape(tmp_path):
    first, second = (untrained(tmp_path / "base", 16, 2, 2) for _ in range(2))
    export(first, TOKENIZER, tmp_path, quantised=False)
    load_reader(second, TOKENIZER, tmp_path)
    assert all(torch.equal(value, second.state_dict()[name]) for name, value in first.state_dict().items())
    for shape in ((32, 2, 2), (16, 1, 2), (16, 2, 4)):
        with pytest.raises(OtherBase):
            load_reader(untrained(tmp_path / "base", *shape), TOKENIZER, tmp_path)


def drawn(*lines):
    wider, chance = Wider([Town("kiln", {"kiln": KILN}, [lines])], []), Random(0)
    return [example for _ in range(40) for example in wider.draw(chance)]


def of_kind(examples, kind):
    return [one for one in examples if isinstance(one.probe, FieldProbe) and one.probe.kind == kind]


def test_a_request_teaches_its_operation_and_its_values():
    marks = Mark(11, 17, "day"), Mark(19, 28, "aprons", option="false")
    examples = drawn(Line("-", "A class on Friday, no aprons", marks, operations=("kiln.bookClass",)))
    assert {tuple(one.spans) for one in of_kind(examples, "date")} == {((11, 17, False),)}
    assert {tuple(one.options) for one in of_kind(examples, "boolean")} == {(REFUSED,)}
    assert {tuple(one.spans) for one in of_kind(examples, "integer")} == {()}
    assert {
        (intent, label)
        for one in examples
        if isinstance(one.probe, IntentProbe)
        for (_, intent, _), label in zip(one.probe.operations, one.options, strict=True)
    } == {("BookClass", WANTED), ("BuyClay", UNMENTIONED)}


def test_what_a_corpus_cannot_vouch_for_is_not_taught():
    answer = Line("day", "Yes, we are 3", acts=frozenset({"agree"}), unknown=frozenset({"acts", "places"}))
    examples = drawn(Line("-", "", operations=("kiln.bookClass",)), answer)
    assert {one.message for one in examples} == {answer.text}
    assert not of_kind(examples, "integer")
    assert all(one.probe.asked for one in of_kind(examples, "date"))
    acts = next(one.acts for one in examples if isinstance(one.probe, ActProbe))
    assert acts == dict.fromkeys(Act, UNKNOWN) | {Act.AGREE: 1}
