"""Every source of examples, mixed."""

from __future__ import annotations

import gzip
import json
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random

from pptalk.models.encoder import Floats
from training import sgd
from training.clinc import Clinc
from training.corpus_files import Corpus
from training.examples import Example, Likeness
from training.generated import Generated
from training.intents import Intents, evening_example
from training.pools import Pools
from training.wider import Wider

_WIDER_SHARE = 0.35


class Mixture:
    def __init__(
        self,
        data: Path,
        work: Path,
        seed: int,
        embed: Callable[[list[str]], Floats],
        wider: Wider | None = None,
    ) -> None:
        self._wider = wider
        corpus = Corpus()
        corpus.businesses = [business for business in corpus.businesses if not business.held_out]
        self._clinc = Clinc(data / "clinc150" / "train.json")
        self._sgd = load_sgd(data, work, "train")
        self._pools = Pools(seed)
        self._generated = Generated(corpus, corpus.businesses, self._pools)
        operations = [*self._generated.operations, *self._sgd.operations, *self._clinc.operations]
        self.intents = Intents(operations, embed)
        self._timed = [operation for operation in operations if operation.evening is not None]
        self._templated = set(self._generated.operations)

    def examples(self, chance: Random) -> Iterator[Example]:
        while True:
            if self._wider and chance.random() < _WIDER_SHARE:
                yield from self._wider.draw(chance)
                continue
            luck = chance.random()
            if luck < 0.09:
                yield from self._generated.draw_invented(chance)
            elif luck < 0.65:
                yield from self._generated.draw(self.intents, chance)
            elif luck < 0.9:
                yield from self._sgd.draw(self.intents, self._pools, chance)
            elif luck < 0.975:
                yield from self._clinc.draw(self.intents, self._generated.context(chance), chance)
            elif luck < 0.992:
                yield self.intents.summary_example(chance.choice(self.intents.operations), chance)
            else:
                yield evening_example(chance.choice(self._timed), chance)

    def likeness(self, chance: Random) -> Likeness:
        if chance.random() < 0.3:
            return self._generated.likeness(chance)
        operation = chance.choice(self.intents.operations)
        if operation in self._templated:
            request = self._generated.request(operation, chance)
        else:
            request = chance.choice(operation.requests or operation.summaries)
        return self.intents.likeness(operation, request, chance)


def load_sgd(data: Path, work: Path, split: str) -> sgd.Sgd:
    """Reading the corpus takes a while, so its digest is kept in the work folder."""
    kept = work / f"sgd-{split}.json.gz"
    if not kept.exists():
        content = gzip.compress(json.dumps(sgd.digest(data / "sgd", split)).encode(), compresslevel=6)
        work.mkdir(parents=True, exist_ok=True)
        kept.with_suffix(".part").write_bytes(content)
        kept.with_suffix(".part").replace(kept)
    return sgd.Sgd(json.loads(gzip.decompress(kept.read_bytes())))
