"""Writes a trained network as the folder that `Encoder.load` reads.

The graph is built from ONNX Runtime's fused operators directly: tracing and then pattern-matching
them back depends on the versions of three libraries, and silently gives a slower graph when it fails.
"""

from __future__ import annotations

from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from onnx import TensorProto, helper, numpy_helper
from tokenizers import Tokenizer

from pptalk.models.encoder import FORMAT, MODEL_FILE, TOKENIZER_FILE
from training.network import Network

# Seven bits: with eight, processors without VNNI overflow their 16-bit sums and give other answers.
_WEIGHT_LIMIT = 63
_FUSED = "com.microsoft"


def export(network: Network, tokenizer: Tokenizer, folder: Path, *, quantised: bool = True) -> None:
    bert, graph = network.bert, _Graph(quantised)
    epsilon, heads = bert.config.layer_norm_eps, bert.config.num_attention_heads

    def add_and_norm(first: str, second: str, norm: Any) -> str:
        weights = graph.constant(norm.weight), graph.constant(norm.bias)
        return graph.node("LayerNormalization", graph.node("Add", first, second), *weights, epsilon=epsilon)

    embeddings = bert.embeddings
    length = graph.node("Shape", "ids", start=1)
    table = graph.constant(embeddings.position_embeddings.weight)
    positions = graph.node("Slice", table, graph.constant(np.array([0])), length)
    traits = graph.node("Gather", graph.constant(embeddings.token_type_embeddings.weight), "traits")
    words = graph.look_up(embeddings.word_embeddings.weight, "ids")
    states = add_and_norm(words, graph.node("Add", traits, positions), embeddings.LayerNorm)
    for layer in bert.encoder.layer:
        own = layer.attention.self
        projections = (graph.linear(states, part) for part in (own.query, own.key, own.value))
        attended = graph.node("MultiHeadAttention", *projections, domain=_FUSED, num_heads=heads)
        output = layer.attention.output
        states = add_and_norm(graph.linear(attended, output.dense), states, output.LayerNorm)
        wide = graph.node("Gelu", graph.linear(states, layer.intermediate.dense), domain=_FUSED)
        states = add_and_norm(graph.linear(wide, layer.output.dense), states, layer.output.LayerNorm)
    outputs = {
        "scores": (graph.exact_linear(states, network.head), network.head.out_features),
        "states": (states, network.head.in_features),
    }
    folder.mkdir(parents=True, exist_ok=True)
    # Written aside and then moved, so that a server starting meanwhile never reads half a file.
    unfinished = folder / f"{MODEL_FILE}.part"
    unfinished.write_bytes(graph.model(outputs).SerializeToString())
    tokenizer.save(str(folder / TOKENIZER_FILE), pretty=False)
    unfinished.replace(folder / MODEL_FILE)


class _Graph:
    def __init__(self, quantised: bool) -> None:
        self._quantised = quantised
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[TensorProto] = []

    def node(self, operator: str, *inputs: str, **attributes: Any) -> str:
        name = f"n{len(self._nodes)}"
        self._nodes.append(helper.make_node(operator, inputs, [name], **attributes))
        return name

    def constant(self, value: Any) -> str:
        name = f"c{len(self._constants)}"
        array = value.detach().cpu().numpy() if isinstance(value, torch.Tensor) else value
        self._constants.append(numpy_helper.from_array(np.ascontiguousarray(array), name))
        return name

    def look_up(self, table: torch.Tensor, ids: str) -> str:
        if not self._quantised:
            return self.node("Gather", self.constant(table), ids)
        rows, scales = _quantise_rows(table, 127)
        found = self.node("Cast", self.node("Gather", self.constant(rows), ids), to=TensorProto.FLOAT)
        return self.node("Mul", found, self.node("Gather", self.constant(scales[:, None]), ids))

    def linear(self, source: str, layer: torch.nn.Linear) -> str:
        if not self._quantised:
            return self.exact_linear(source, layer)
        rows, scales = _quantise_rows(layer.weight, _WEIGHT_LIMIT)
        weights = self.constant(rows.T), self.constant(scales), "", self.constant(layer.bias)
        return self.node("DynamicQuantizeMatMul", source, *weights, domain=_FUSED)

    def exact_linear(self, source: str, layer: torch.nn.Linear) -> str:
        product = self.node("MatMul", source, self.constant(layer.weight.T))
        return self.node("Add", product, self.constant(layer.bias))

    def model(self, outputs: dict[str, tuple[str, int]]) -> onnx.ModelProto:
        declare = helper.make_tensor_value_info
        named = [helper.make_node("Identity", [source], [name]) for name, (source, _) in outputs.items()]
        graph = helper.make_graph(
            self._nodes + named,
            "reader",
            [declare(name, TensorProto.INT64, [1, "tokens"]) for name in ("ids", "traits")],
            [declare(name, TensorProto.FLOAT, [1, "tokens", width]) for name, (_, width) in outputs.items()],
            self._constants,
        )
        versions = [helper.make_opsetid("", 17), helper.make_opsetid(_FUSED, 1)]
        model = helper.make_model(graph, opset_imports=versions, ir_version=8)
        helper.set_model_props(model, {"pptalk_format": FORMAT})
        return model


def _quantise_rows(matrix: torch.Tensor, limit: int) -> tuple[torch.Tensor, torch.Tensor]:
    scales = matrix.detach().abs().amax(dim=1).clamp(min=1e-8) / limit
    return (matrix.detach() / scales[:, None]).round().to(torch.int8), scales
