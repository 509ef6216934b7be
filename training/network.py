"""The model under training: a pretrained BERT encoder, token traits, and one row of scores a token."""

from __future__ import annotations

from typing import Any

import torch
from torch import Tensor, nn
from transformers import AutoModel

from chatbot.understanding.reader.pairs import COLUMNS, TRAITS

BASE = "sentence-transformers/all-MiniLM-L12-v2"


class Network(nn.Module):
    def __init__(self, base: str, dropout: float = 0.0) -> None:
        super().__init__()
        self.bert: Any = AutoModel.from_pretrained(
            base, add_pooling_layer=False, hidden_dropout_prob=dropout, attention_probs_dropout_prob=0.0
        )
        embeddings = self.bert.embeddings
        # Words that training never shows must stay comparable with those that it does.
        embeddings.word_embeddings.weight.requires_grad_(False)
        # Every trait starts as the base model's only segment, so training starts from its behaviour.
        segment = embeddings.token_type_embeddings.weight.detach()[0]
        embeddings.token_type_embeddings = nn.Embedding(TRAITS, len(segment))
        embeddings.token_type_embeddings.weight.data.copy_(segment.expand(TRAITS, -1))
        self.head = nn.Linear(len(segment), COLUMNS)

    def forward(self, ids: Tensor, traits: Tensor, positions: Tensor, sequences: Tensor) -> Tensor:
        """A state for each token. A token sees those of its row that have its number in `sequences`."""
        states: Tensor = self.bert.embeddings(input_ids=ids, token_type_ids=traits, position_ids=positions)
        apart = sequences[:, None, :, None] != sequences[:, None, None, :]
        kind = torch.bfloat16 if torch.is_autocast_enabled(ids.device.type) else states.dtype
        mask = torch.zeros_like(apart, dtype=kind).masked_fill_(apart, -1e4)
        last: Tensor = self.bert.encoder(states, attention_mask=mask).last_hidden_state
        return last

    @torch.no_grad()
    def embed(self, sentences: list[list[int]]) -> Tensor:
        """A unit row for each list of tokens."""
        device = self.head.weight.device
        ids = nn.utils.rnn.pad_sequence([torch.tensor(row) for row in sentences], batch_first=True).to(device)
        real = ids != 0
        states = self(ids, torch.zeros_like(ids), torch.arange(ids.shape[1], device=device)[None], real)
        return nn.functional.normalize((states * real[..., None]).sum(dim=1), dim=-1)
