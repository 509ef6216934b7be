"""`pptalk validate`: would the registry take this document, and what would the chatbot ask?"""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable
from typing import TYPE_CHECKING, BinaryIO, NoReturn

import click

from pptalk.spec.problems import Problem, SpecError

if TYPE_CHECKING:
    from pptalk.spec.model import Field


@click.command()
@click.argument("file", type=click.File("rb"))
@click.option("--fields", "show_fields", is_flag=True, help="Also list each field's kind and question.")
def command(file: BinaryIO, show_fields: bool) -> None:
    """Check a PPTalk document as the registry would.

    FILE is JSON or YAML, or - for standard input. The exit status is 1 if it would be refused.
    """
    from pptalk.spec.documents.parsing import MAX_BYTES
    from pptalk.spec.documents.validation import validate_document
    from pptalk.spec.operations.reading import read_service

    try:
        validated = validate_document(file.read(MAX_BYTES + 1))
    except SpecError as error:
        refuse(file, error)
    warn(validated.warnings)
    service = read_service(validated.document)
    offered = [operation for operation in service.operations.values() if operation.chat]
    click.echo(_printable(f"{service.name} is valid, with {_count(len(offered), 'operation')} in chat."))
    if show_fields:
        if service.tags:
            click.echo(_printable(f"Tags: {', '.join(tag.name for tag in service.tags)}"))
        for operation in offered:
            confirms = ", after a confirmation" if operation.confirm else ""
            click.echo(_printable(f"\n{operation.intent}: {operation.method} {operation.path}{confirms}"))
            for field in operation.fields.values():
                click.echo(_printable(f"  {_described(field)}"))


def _described(field: Field) -> str:
    if field.internal:
        return f"{field.name}: filled in by the platform ({field.internal.source})"
    notes = [f"list of {field.kind}" if field.many else str(field.kind), "required" if field.required else ""]
    notes += [
        field.direction if field.direction != "any" else "",
        f"after {field.after}" if field.after else "",
    ]
    notes.append(f"offers {', '.join(map(str, field.offered))}" if field.offered else "")
    return f"{field.name} ({', '.join(filter(None, notes))}): {field.question}"


def warn(warnings: Iterable[Problem]) -> None:
    for warning in warnings:
        click.echo(_printable(f"Warning: {warning}"), err=True)


def refuse(file: BinaryIO, error: SpecError) -> NoReturn:
    for problem in error.problems:
        click.echo(_printable(f"{problem}\n"), err=True)
    name = getattr(file, "name", "The input")
    raise click.ClickException(f"{name} has {_count(len(error.problems), 'problem')}.")


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def _printable(text: str) -> str:
    """A document's own text must not send escape codes to the terminal."""
    return "".join(c if c == "\n" or unicodedata.category(c) != "Cc" else " " for c in text)
