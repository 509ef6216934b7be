"""`python -m training.decider --data DIR` fits the decider to a reader, in the reader's folder."""

from __future__ import annotations

import time
from collections.abc import Iterator, Sequence
from pathlib import Path

import click
import numpy as np

from chatbot.understanding.decide.judge import Judge
from chatbot.understanding.reader.reading import DECIDER, Reader
from pptalk.models.encoder import Encoder, EncoderUnavailable, Floats
from training.decider.api_notation import SOURCE, written_apis
from training.decider.enquiry_notation import SOURCE as ENQUIRIES
from training.decider.enquiry_notation import written_enquiries
from training.decider.export import exported
from training.decider.learners import fit
from training.decider.lessons import FOLDS, WRITTEN, lessons_of, sense_lessons
from training.decider.marking import UNKNOWN
from training.decider.notation import written_towns
from training.decider.public import public_towns
from training.decider.questions import QUESTIONS
from training.decider.remembering import RememberingEncoder
from training.decider.tables import Lesson, Table, table_of

_FOLDER = click.Path(file_okay=False, path_type=Path)


@click.command(context_settings={"show_default": True})
@click.option(
    "--data", type=_FOLDER, help="Holds the public corpora; see docs/model-card.md. Else none is used."
)
@click.option("--seed", default=0, type=click.IntRange(0))
@click.option("--reader", "folder", type=_FOLDER, help="The reader's folder, if not the one in use.")
@click.option(
    "--work", default="build/decider", type=_FOLDER, help="Keeps the reader's answers between fits."
)
@click.option("--towns", type=click.IntRange(FOLDS), help="Use only so many written towns, for a trial.")
@click.option(
    "--refit", multiple=True, type=click.Choice(list(QUESTIONS)), help="Keep the last fit of the others."
)
def main(
    data: Path | None, seed: int, folder: Path | None, work: Path, towns: int | None, refit: Sequence[str]
) -> None:
    """Fit each judge, and print its scores on towns that it was fitted without."""
    started = time.monotonic()
    try:
        encoder = Encoder.load(folder)
        labelled = [
            *written_towns()[:towns],
            *written_apis()[:towns],
            *written_enquiries()[:towns],
            *(public_towns(data, seed) if data else ()),
        ]
    except (EncoderUnavailable, FileNotFoundError) as error:
        raise click.ClickException(str(error)) from error
    (encoder.folder / DECIDER).mkdir(exist_ok=True)  # so that the states are this reader's own
    reader = Reader(RememberingEncoder(encoder, work))
    lessons = list(lessons_of(labelled, reader, seed))
    lessons += list(sense_lessons(lessons, reader, seed, towns))
    deciders: list[dict[str, Judge]] = [{} for _ in range(FOLDS)]
    for name, question in QUESTIONS.items():
        files = [*(work / f"{name}-without-{fold}.onnx" for fold in range(FOLDS)), work / f"{name}.onnx"]
        if not refit or name in refit or not files[-1].exists():
            own = [
                lesson
                for lesson in lessons
                if (lesson.only_for == name if lesson.only_for else _kind(lesson) in question.learns_from)
            ]
            table = table_of(question, own, deciders)
            click.echo(f"{name}: {len(table.labels):,} rows after {time.monotonic() - started:.0f} s")
            judges, chances = fit(question, table, FOLDS, seed)
            for file, judge in zip(files, judges, strict=True):
                file.write_bytes(exported(judge, table, question.answers))
            click.echo("\n".join(_scores(question.answers, table, chances, own)))
        for decider, file in zip(deciders, files, strict=False):
            decider[name] = Judge(file.read_bytes())
    for name in QUESTIONS:
        (encoder.folder / DECIDER / f"{name}.onnx").write_bytes((work / f"{name}.onnx").read_bytes())
    click.echo(f"Wrote {encoder.folder / DECIDER} after {time.monotonic() - started:.0f} s")


def _kind(lesson: Lesson) -> str:
    return lesson.source if lesson.source in (SOURCE, ENQUIRIES) else "towns"


def _scores(
    answers: Sequence[str], table: Table, chances: Floats, lessons: Sequence[Lesson]
) -> Iterator[str]:
    is_written = np.array([lessons[at].source in (WRITTEN, SOURCE, ENQUIRIES) for at in table.lessons])
    for answer, labels, own in zip(answers, table.labels.T, chances.T, strict=True):
        scores = []
        for source, rows in ((WRITTEN, is_written), ("other", ~is_written)):
            true, found = rows & (labels == 1), rows & (labels != UNKNOWN) & (own >= 0.5)
            score = 2 * (true & found).sum() / max(true.sum() + found.sum(), 1)
            scores.append(f"{source} F1 {score:.3f} of {true.sum():<6}")
        yield f"  {answer:16}{'  '.join(scores)}"


if __name__ == "__main__":
    main()
