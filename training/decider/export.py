"""A fitted judge as the ONNX model that `Judge` runs."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import numpy as np
from onnx import TensorProto, helper, numpy_helper

from chatbot.understanding.decide.judge import FORMAT
from training.decider.learners import Fitted
from training.decider.tables import Table


def exported(fitted: Fitted, table: Table, answers: Sequence[str]) -> bytes:
    network = fitted.network
    direct = np.zeros((len(answers), table.numbers.shape[1]), np.float32)
    direct[:, : len(table.facts)] = network.direct.weight.detach()
    floats = {
        "mean": network.mean, "scale": network.scale, "direct": direct,
        "weights": network.cues.weight.detach(),
        "inner": network.inner.weight.detach(), "inner bias": network.inner.bias.detach(),
        "outer": network.outer.weight.detach(), "outer bias": network.outer.bias.detach(),
        "slopes": fitted.slopes, "shifts": fitted.shifts,
    }  # fmt: skip
    constants = [
        numpy_helper.from_array(np.asarray(array, np.float32), name) for name, array in floats.items()
    ]
    node = helper.make_node
    nodes = [
        node("Sub", ["numbers", "mean"], ["centred"]),
        node("Div", ["centred", "scale"], ["scaled"]),
        node("Gemm", ["scaled", "inner", "inner bias"], ["wide"], transB=1),
        node("Relu", ["wide"], ["hidden"]),
        node("Gemm", ["hidden", "outer", "outer bias"], ["deep"], transB=1),
        node("Gemm", ["scaled", "direct", "deep"], ["dense"], transB=1),
        node("Gather", ["weights", "cues"], ["each cue"]),
        node("ReduceSum", ["each cue"], ["all cues"], axes=[1], keepdims=0),
        node("Add", ["dense", "all cues"], ["logits"]),
    ]
    if fitted.boosters:
        nodes.append(node("Concat", ["numbers", "logits"], ["stacked"], axis=1))
        nodes.append(
            node(
                "TreeEnsembleRegressor",
                ["stacked"],
                ["boosted"],
                domain="ai.onnx.ml",
                **_trees(fitted.boosters),
            )
        )
    nodes += [
        node("Mul", ["boosted" if fitted.boosters else "logits", "slopes"], ["sloped"]),
        node("Add", ["sloped", "shifts"], ["calibrated"]),
        node("Sigmoid", ["calibrated"], ["chances"]),
    ]
    declare = helper.make_tensor_value_info
    inputs = [
        declare("numbers", TensorProto.FLOAT, ["rows", direct.shape[1]]),
        declare("cues", TensorProto.INT64, ["rows", "cues"]),
    ]
    graph = helper.make_graph(
        nodes, "judge", inputs, [declare("chances", TensorProto.FLOAT, ["rows", len(answers)])], constants
    )
    versions = [helper.make_opsetid("", 12), helper.make_opsetid("ai.onnx.ml", 2)]
    model = helper.make_model(graph, opset_imports=versions, ir_version=8)
    described = {"facts": table.facts, "cues": table.cues, "answers": list(answers)}
    helper.set_model_props(
        model, {"pptalk_format": FORMAT} | {key: json.dumps(own) for key, own in described.items()}
    )
    serialised: bytes = model.SerializeToString()
    return serialised


def _trees(boosters: Sequence[Any]) -> dict[str, Any]:
    lists: defaultdict[str, list[Any]] = defaultdict(list)
    roots = [
        (at, tree["tree_structure"])
        for at, own in enumerate(boosters)
        for tree in own.dump_model()["tree_info"]
    ]
    for tree, (answer, root) in enumerate(roots):
        queue = [root]
        for number, own in enumerate(queue):
            is_a_leaf = "leaf_value" in own
            entries = {
                "nodes_treeids": tree,
                "nodes_nodeids": number,
                "nodes_modes": "LEAF" if is_a_leaf else "BRANCH_LEQ",
                "nodes_featureids": own.get("split_feature", 0),
                "nodes_values": float(own.get("threshold", 0)),
                "nodes_truenodeids": 0 if is_a_leaf else len(queue),
                "nodes_falsenodeids": 0 if is_a_leaf else len(queue) + 1,
            }
            if is_a_leaf:
                entries |= {"target_treeids": tree, "target_nodeids": number, "target_ids": answer}
                entries["target_weights"] = float(own["leaf_value"])
            else:
                queue += [own["left_child"], own["right_child"]]
            for name, value in entries.items():
                lists[name].append(value)
    return {**lists, "n_targets": len(boosters)}
