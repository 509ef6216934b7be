"""`pptalk export`"""

from __future__ import annotations

from contextlib import closing
from pathlib import Path

import click

from pptalk_cli.backup import LEFT_OUT, in_words, write_backup
from pptalk_cli.commands.options import store_options
from pptalk_cli.serving.secret_key import generated_key
from pptalk_cli.settings import DATABASE_FILE, Settings


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@store_options
def command(settings: Settings, file: Path) -> None:
    """Write everything in the store to FILE, as a backup.

    The server may keep running. FILE holds personal data, and the secret key too unless
    PPTALK_SECRET_KEY is set: keep it private.
    """
    if not settings.mongo_uri and not (settings.data / DATABASE_FILE).is_file():
        raise click.ClickException(
            f"There is no store in {settings.data}. Name one with --data or --mongo-uri."
        )
    if file.exists() and not file.is_file():
        raise click.ClickException(f"{file} is not a plain file. Name a file, such as backup.jsonl.gz.")
    if not settings.mongo_uri and file.resolve().parent == settings.data.resolve():
        raise click.ClickException(f"Write the backup outside {settings.data}, which holds the store itself.")
    with closing(settings.open_store()) as store:
        entries = (entry for entry in store.dump() if entry.collection not in LEFT_OUT)
        try:
            counts = write_backup(
                file, entries, None if settings.secret_key else generated_key(settings, store)
            )
        except OSError as error:
            raise click.ClickException(f"Cannot write {file}: {error.strerror}.") from error
    click.echo(f"Exported {in_words(counts)} to {file}.")
