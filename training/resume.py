"""Loads the weights of a folder that `export` wrote, so that training can go on from a shipped reader."""

from __future__ import annotations

from collections import deque
from pathlib import Path

import onnx
import torch
from onnx import numpy_helper
from tokenizers import Tokenizer
from torch import Tensor, nn

from pptalk.models.encoder import MODEL_FILE, TOKENIZER_FILE, Encoder
from training.network import Network


class OtherBase(ValueError):
    """The reader was not trained from an encoder like the network's."""

    def __init__(self, difference: str) -> None:
        super().__init__(f"The reader and the base model differ in {difference}")


def load_reader(network: Network, tokenizer: Tokenizer, folder: Path) -> None:
    """Overwrites every weight of `network`. Raises EncoderUnavailable or OtherBase."""
    Encoder.load(folder)  # says what is wrong with a folder that is missing, damaged or of another format
    if Tokenizer.from_file(str(folder / TOKENIZER_FILE)).get_vocab() != tokenizer.get_vocab():
        raise OtherBase("their vocabulary")
    graph, bert = onnx.load(folder / MODEL_FILE).graph, network.bert
    heads = [one.i for node in graph.node for one in node.attribute if one.name == "num_heads"]
    if heads != [bert.config.num_attention_heads] * len(bert.encoder.layer):
        raise OtherBase("their layers or attention heads")
    # The graph's constants have no telling names, so they are taken in the order in which `export` adds them.
    constants = _Constants(graph)
    embeddings = bert.embeddings
    constants.fill(embeddings.position_embeddings.weight)
    constants.skip()  # where the slice of positions starts
    constants.fill(embeddings.token_type_embeddings.weight)
    constants.fill(embeddings.word_embeddings.weight)
    constants.fill_layers(embeddings.LayerNorm)
    for layer in bert.encoder.layer:
        own, output = layer.attention.self, layer.attention.output
        constants.fill_layers(own.query, own.key, own.value, output.dense, output.LayerNorm)
        constants.fill_layers(layer.intermediate.dense, layer.output.dense, layer.output.LayerNorm)
    constants.fill_layers(network.head)


class _Constants:
    def __init__(self, graph: onnx.GraphProto) -> None:
        self._left = deque(torch.tensor(numpy_helper.to_array(constant)) for constant in graph.initializer)

    def skip(self) -> None:
        self._left.popleft()

    def fill(self, parameter: Tensor, *, transposed: bool = False) -> None:
        stored = self._left.popleft()
        value = stored.T if transposed else stored
        if value.dtype == torch.int8:
            value = value * self._left.popleft().reshape(-1, 1)  # a scale for each row follows
        if value.shape != parameter.shape:
            raise OtherBase(f"size: {tuple(value.shape)} against {tuple(parameter.shape)}")
        parameter.data.copy_(value)

    def fill_layers(self, *layers: nn.Linear | nn.LayerNorm) -> None:
        for layer in layers:
            self.fill(layer.weight, transposed=isinstance(layer, nn.Linear))
            self.fill(layer.bias)
