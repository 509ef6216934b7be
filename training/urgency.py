"""Fits focus mode's urgency model to the reader's embeddings: python -m training.urgency"""

from __future__ import annotations

import click

from pptalk_cli.focus_triager import RECOGNISERS, load_embed
from sample_services.assistant.focus.triage import urgency

FOLDS = 5


@click.command()
@click.option("--errors", is_flag=True, help="List the examples that cross-validation gets wrong.")
def main(errors: bool) -> None:
    """Fit on the examples in the package, save the fit beside them, and print its cross-validation."""
    embed, examples = load_embed(), urgency.examples()
    inputs = urgency.example_inputs(RECOGNISERS, embed)
    urgency.fit(inputs, [each.urgent for each in examples], embed).save()
    right = found = 0
    for fold in range(FOLDS):
        kept = [index for index in range(len(examples)) if index % FOLDS != fold]
        model = urgency.fit([inputs[i] for i in kept], [examples[i].urgent for i in kept], embed)
        for example, given in zip(examples[fold::FOLDS], inputs[fold::FOLDS], strict=True):
            chance = model.chance(given)
            is_right = (chance >= urgency.THRESHOLD) == example.urgent
            right, found = right + is_right, found + (is_right and example.urgent)
            if errors and not is_right:
                click.echo(f"{'missed' if example.urgent else 'false alarm'} {chance:.2f} {example.text}")
    accuracy, recall = right / len(examples), found / sum(each.urgent for each in examples)
    click.echo(f"{len(examples)} examples, {FOLDS} folds: accuracy {accuracy:.3f}, recall {recall:.3f}")
    click.echo(f"Saved {urgency.FITTED}")


if __name__ == "__main__":
    main()
