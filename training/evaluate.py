"""`python -m training.evaluate --data DIR` measures a reader on APIs that training never shows it."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Set
from pathlib import Path
from random import Random

import click

from chatbot.understanding.reader import Reader
from chatbot.understanding.reader.pairs import REFUSED, UNMENTIONED, WANTED, probe_text
from chatbot.understanding.reader.probes import ActProbe, Answer, FieldProbe, IntentProbe, Stance
from pptalk.models.encoder import Encoder, EncoderUnavailable
from training import sgd
from training.corpus_files import Corpus
from training.examples import UNKNOWN, Example
from training.generated import Generated
from training.intents import Intents
from training.mixture import load_sgd
from training.pools import Pools

_FOLDER = click.Path(file_okay=False, path_type=Path)
_THRESHOLD = 0.5
_UNSEEN_SEED = 1_000_000


def unseen_examples(data: Path, work: Path, reader: Reader, messages: int) -> Iterator[Example]:
    chance = Random(0)
    dev = load_sgd(data, work, "dev")
    intents = Intents(dev.operations, reader.embed)
    for turn in chance.sample(dev.telling, min(messages, len(dev.telling))):
        yield from sgd.examples(turn, intents, chance)
    corpus = Corpus()
    corpus.businesses = [business for business in corpus.businesses if business.held_out]
    generated = Generated(corpus, corpus.businesses, Pools(_UNSEEN_SEED, size=40), "held-out")
    intents = Intents(generated.operations, reader.embed)
    for _ in range(messages):
        yield from generated.draw(intents, chance)


def compare(example: Example, answer: Answer) -> Iterator[tuple[str, Set[object], Set[object]]]:
    """For each sort of thing that the probe can find: its name, what is there, and what was found."""
    probe = example.probe
    if isinstance(probe, ActProbe):
        known = {act for act in answer.acts if example.acts.get(act) != UNKNOWN}
        yield "acts", known & set(example.acts), {act for act in known if answer.acts[act] >= _THRESHOLD}
        return
    if isinstance(probe, FieldProbe):
        yield (
            "indifference",
            {True} if example.indifferent else set(),
            {True} if answer.indifferent >= _THRESHOLD else set(),
        )
        if not example.vague and not probe.options:
            found = {
                (span.start, span.end, span.refused) for span in answer.spans if span.score >= _THRESHOLD
            }
            yield "spans", set(example.spans), found
    if example.options:
        name = (
            "options"
            if isinstance(probe, FieldProbe)
            else "operations"
            if isinstance(probe, IntentProbe)
            else "tags"
        )
        labelled = [(at, label) for at, label in enumerate(example.options) if label != UNKNOWN]
        chosen = [(at, _label(answer.options[at])) for at, _ in labelled]
        yield name, {pair for pair in labelled if pair[1]}, {pair for pair in chosen if pair[1]}


def _label(stance: Stance) -> int:
    return WANTED if stance.wanted >= _THRESHOLD else REFUSED if stance.refused >= _THRESHOLD else UNMENTIONED


def measure(
    reader: Reader, examples: Iterable[Example], *, show_failures: bool = False
) -> dict[str, Counter[str]]:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for example in examples:
        [answer] = reader.read(example.message, [example.probe])
        for name, there, found in compare(example, answer):
            counts[f"{example.source} {name}"].update(
                right=len(there & found), there=len(there), found=len(found)
            )
            if show_failures and there != found:
                probe = probe_text(example.probe)
                click.echo(f"{example.source} {name}: {example.message!r} {probe}: {found}, not {there}")
    return counts


@click.command(context_settings={"show_default": True})
@click.option("--data", required=True, type=_FOLDER, help="Holds sgd/ with its dev split.")
@click.option("--reader", "folder", type=_FOLDER, help="The model's folder, if not the one in use.")
@click.option("--work", default="build/training", type=_FOLDER)
@click.option("--messages", default=1000, type=click.IntRange(1), help="From each source.")
@click.option("--failures", is_flag=True, help="Print each wrong answer.")
def main(data: Path, folder: Path | None, work: Path, messages: int, failures: bool) -> None:
    """Precision, recall and F1 on SGD's dev split and on the corpus's held-out businesses."""
    try:
        reader = Reader(Encoder.load(folder))
        counts = measure(reader, unseen_examples(data, work, reader, messages), show_failures=failures)
    except (EncoderUnavailable, FileNotFoundError) as error:
        raise click.ClickException(str(error)) from error
    click.echo(f"{'':24}{'count':>6}{'precision':>11}{'recall':>8}{'F1':>7}")
    for name, count in sorted(counts.items()):
        right, there, found = count["right"], count["there"], count["found"]
        shares = right / max(found, 1), right / max(there, 1), 2 * right / max(there + found, 1)
        click.echo(f"{name:24}{there:6}{shares[0]:11.3f}{shares[1]:8.3f}{shares[2]:7.3f}")


if __name__ == "__main__":
    main()
