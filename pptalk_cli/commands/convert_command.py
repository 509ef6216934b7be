"""`pptalk convert`: an OpenAPI file in, a PPTalk document out."""

from __future__ import annotations

import json
from pathlib import Path
from typing import BinaryIO

import click


@click.command()
@click.argument("file", type=click.File("rb"))
@click.option(
    "--out", "-o", type=click.Path(dir_okay=False, path_type=Path), help="Write here, not to the screen."
)
@click.option("--domain", help="The kind of business, such as hotels.")
@click.option("--tag", "tags", multiple=True, help="A feature of the business. Repeatable.")
@click.option("--value", "values", multiple=True, metavar="FIELD=VALUE", help="Its own value. Repeatable.")
@click.option("--operation", "operations", multiple=True, metavar="ID", help="Offer only these. Repeatable.")
@click.option("--server", metavar="URL", help="Where the API lives, if the document does not say.")
def command(
    file: BinaryIO,
    out: Path | None,
    domain: str | None,
    tags: tuple[str, ...],
    values: tuple[str, ...],
    operations: tuple[str, ...],
    server: str | None,
) -> None:
    """Turn an OpenAPI file into a PPTalk document.

    FILE is JSON or YAML, or - for standard input. The result is JSON, or YAML if --out ends in .yaml or .yml.
    """
    from oas_converter.conversion import convert
    from pptalk.models.llm import Llm
    from pptalk.spec.documents.parsing import MAX_BYTES, as_yaml
    from pptalk.spec.problems import SpecError
    from pptalk_cli.commands.validate_command import refuse, warn

    try:
        llm = Llm.from_environment()
    except ValueError as error:
        raise click.ClickException(str(error)) from None
    try:
        conversion = convert(
            file.read(MAX_BYTES + 1),
            domain=domain,
            tags=tags or None,
            values=_by_field(values),
            operations=operations or None,
            server=server,
            llm=llm,
        )
    except SpecError as error:
        refuse(file, error)
    warn(conversion.warnings)
    if out and out.suffix.lower() in (".yaml", ".yml"):
        text = as_yaml(conversion.spec)
    else:
        text = json.dumps(conversion.spec, indent=2, ensure_ascii=False) + "\n"
    try:
        with click.open_file(str(out or "-"), "wb", atomic=out is not None) as target:
            target.write(text.encode())
    except OSError as error:
        raise click.ClickException(f"Cannot write {out}: {error.strerror}.") from None


def _by_field(pairs: tuple[str, ...]) -> dict[str, list[str]]:
    values: dict[str, list[str]] = {}
    for pair in pairs:
        name, _, value = pair.partition("=")
        if not name.strip() or not value.strip():
            raise click.BadParameter(f'"{pair}" is not FIELD=VALUE, as in area=centre.', param_hint="--value")
        values.setdefault(name.strip(), []).append(value.strip())
    return values
