"""Fits focus mode's urgency model to the reader's embeddings: python -m training.urgency"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache

import click
import numpy as np

from pptalk_cli.samples.focus_triager import RECOGNISERS, load_embed
from sample_services.assistant.focus.triage import urgency
from sample_services.assistant.focus.triage.local_triager import LocalTriager
from sample_services.assistant.focus.triage.urgency import EXAMPLES_SENT, Embed, Example, Floats, Inputs

FOLDS = 5


@click.command()
@click.option("--errors", is_flag=True, help="List the examples that cross-validation gets wrong.")
def main(errors: bool) -> None:
    """Fit on the examples in the package, save the fit beside them, and print its cross-validation."""
    embed, examples = _remembering(load_embed()), urgency.examples()
    inputs = urgency.example_inputs(RECOGNISERS, embed)
    urgency.fit(inputs, [each.urgent for each in examples], embed).save()
    wrong = list(mistakes(examples, inputs, embed))
    for example in wrong if errors else ():
        click.echo(f"{'missed' if example.urgent else 'false alarm'}: {example.text}")
    accuracy = 1 - len(wrong) / len(examples)
    recall = 1 - sum(each.urgent for each in wrong) / sum(each.urgent for each in examples)
    alarms = sum(map(_is_routine, wrong)) / sum(map(_is_routine, examples))
    click.echo(
        f"{len(examples)} examples, {FOLDS} folds: accuracy {accuracy:.3f}, recall {recall:.3f}, "
        f"routine questions that interrupt {alarms:.3f}"
    )
    click.echo(f"Saved {urgency.FITTED}")


def mistakes(examples: Sequence[Example], inputs: Sequence[Inputs], embed: Embed) -> Iterator[Example]:
    """Each example is judged with a model that was fitted without it."""
    for fold in range(FOLDS):
        kept = [index for index in range(len(examples)) if index % FOLDS != fold]
        model = urgency.fit([inputs[i] for i in kept], [examples[i].urgent for i in kept], embed)
        triager = LocalTriager(RECOGNISERS, lambda: embed, model)
        for example in examples[fold::FOLDS]:
            if triager.judge(example.text, EXAMPLES_SENT, EXAMPLES_SENT).urgent != example.urgent:
                yield example


def _is_routine(example: Example) -> bool:
    return example.question and not example.urgent


def _remembering(embed: Embed) -> Embed:
    @cache
    def one(text: str) -> Floats:
        return embed([text])

    return lambda texts: np.concatenate([one(text) for text in texts])


if __name__ == "__main__":
    main()
