"""The losses and the training loop."""

from __future__ import annotations

import os
import time
from collections.abc import Callable
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional
from torch.utils.data import DataLoader

from chatbot.understanding.reader import pairs
from training.batches import Batch, Batches
from training.examples import UNKNOWN
from training.network import Network

LEARNING_RATE = 2e-4
_LAYER_DECAY = 0.9  # lower layers move less, and keep more of what the base model knows
_WARM_UP = 0.05
_TEMPERATURE = 0.05
_WEIGHTS = {"tokens": 0.4, "options": 1.0, "wholes": 1.0, "contrast": 0.08, "distil": 1.0}
_SECONDS_BETWEEN_CHECKPOINTS = 60
_INPUTS = ("ids", "traits", "positions", "sequences")


def fit(
    network: Network,
    base: Network,
    batches: Batches,
    steps: int,
    checkpoint: Path,
    say: Callable[[str], None],
) -> None:
    """Trains `network` in place, going on from the checkpoint if there is one."""
    device = network.head.weight.device
    optimiser = torch.optim.AdamW(_parameter_groups(network), weight_decay=0.01, fused=True)
    rates = [group["lr"] for group in optimiser.param_groups]
    done = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint, map_location=device)
        network.load_state_dict(saved["network"])
        optimiser.load_state_dict(saved["optimiser"])
        done = saved["done"]
        say(f"Going on from step {done} of {checkpoint}")
    workers = max(1, (os.cpu_count() or 2) - 2) if device.type == "cuda" else 0
    loader = DataLoader(
        batches, None, sampler=range(done, steps), num_workers=workers, pin_memory=workers > 0
    )
    network.train()
    started = saved_at = time.monotonic()
    seed = torch.initial_seed()
    for step, batch in enumerate(loader, done):
        torch.manual_seed(seed + step)  # so that a resumed run drops out what an unbroken one would
        share = min((step + 1) / (_WARM_UP * steps), (steps - step) / ((1 - _WARM_UP) * steps), 1)
        for group, rate in zip(optimiser.param_groups, rates, strict=True):
            group["lr"] = rate * share
        batch = {name: tensor.to(device, non_blocking=True) for name, tensor in batch.items()}
        losses = _losses(network, base, batch, batches.likeness_rows)
        torch.stack([_WEIGHTS[name] * loss for name, loss in losses.items()]).sum().backward()  # type: ignore[no-untyped-call]
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        if (step + 1) % max(1, min(steps // 20, 250)) == 0:
            figures = " ".join(f"{name} {loss.item():.3f}" for name, loss in losses.items())
            say(f"step {step + 1}/{steps}, {time.monotonic() - started:.0f} s: {figures}")
        if time.monotonic() - saved_at > _SECONDS_BETWEEN_CHECKPOINTS or step + 1 == steps:
            state = {"network": network.state_dict(), "optimiser": optimiser.state_dict(), "done": step + 1}
            torch.save(state, checkpoint.with_suffix(".part"))
            checkpoint.with_suffix(".part").replace(checkpoint)
            saved_at = time.monotonic()
    network.eval()


def _losses(network: Network, base: Network, batch: Batch, likeness_rows: int) -> dict[str, Tensor]:
    device = batch["ids"].device.type
    has_bfloat16 = device == "cuda" or torch.cpu._is_avx512_bf16_supported()
    with torch.autocast(device, torch.bfloat16, enabled=has_bfloat16):
        states = network(*(batch[name] for name in _INPUTS))
        with torch.no_grad():
            original = base(*(batch[name][:likeness_rows] for name in _INPUTS))
    scores = network.head(states.float()).flatten(0, 1)
    groups = batch["groups"]
    examples = batch["sequences"].max() - 2 * len(groups)

    def choice(columns: slice, labels: Tensor) -> Tensor:
        return functional.cross_entropy(
            scores[:, columns], labels.flatten(), ignore_index=UNKNOWN, reduction="sum"
        )

    wholes = batch["wholes"].flatten(0, 1)
    each = functional.binary_cross_entropy_with_logits(
        scores[:, pairs.INDIFFERENT_COLUMN :], wholes.clamp(min=0).float(), reduction="none"
    )
    sequences = batch["sequences"][:likeness_rows]
    vectors, originals = (_pool(s, sequences, 2 * len(groups)) for s in (states[:likeness_rows], original))
    return {
        "tokens": choice(pairs.TOKEN_COLUMNS, batch["tokens"]) / examples,
        "options": choice(pairs.OPTION_COLUMNS, batch["options"]) / examples,
        "wholes": (each * (wholes != UNKNOWN)).sum() / examples,
        "contrast": _contrast(vectors[0::2], vectors[1::2], groups),
        "distil": (1 - (vectors * originals).sum(dim=1)).mean(),
    }


def _pool(states: Tensor, sequences: Tensor, count: int) -> Tensor:
    members = sequences.flatten()[None] == torch.arange(1, count + 1, device=states.device)[:, None]
    return functional.normalize(members.float() @ states.flatten(0, 1).float(), dim=1)


def _contrast(firsts: Tensor, seconds: Tensor, groups: Tensor) -> Tensor:
    own = torch.arange(len(groups), device=groups.device)
    akin = (groups[:, None] == groups[None]) & (own[:, None] != own[None])
    return functional.cross_entropy((firsts @ seconds.T / _TEMPERATURE).masked_fill(akin, -1e4), own)


def _parameter_groups(network: Network) -> list[dict[str, object]]:
    embeddings, layers = network.bert.embeddings, network.bert.encoder.layer
    new = [*network.head.parameters(), *embeddings.token_type_embeddings.parameters()]
    lowest = [*embeddings.position_embeddings.parameters(), *embeddings.LayerNorm.parameters()]
    stack = [lowest, *(list(layer.parameters()) for layer in layers)]
    groups: list[dict[str, object]] = [
        {"params": parameters, "lr": LEARNING_RATE * _LAYER_DECAY**depth}
        for depth, parameters in enumerate(reversed(stack))
    ]
    return [*groups, {"params": new, "lr": 4 * LEARNING_RATE}]
