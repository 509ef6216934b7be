"""`pptalk import`"""

from __future__ import annotations

from contextlib import closing
from pathlib import Path

import click

from pptalk_cli.backup import LEFT_OUT, Backup, BadBackup, in_words
from pptalk_cli.commands.options import store_options
from pptalk_cli.restoring import restore
from pptalk_cli.serving.secret_key import keep_key
from pptalk_cli.settings import Settings


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option(
    "--overwrite", is_flag=True, help="Write over records of the same key in a store that is in use."
)
@store_options
def command(settings: Settings, file: Path, overwrite: bool) -> None:
    """Fill an empty store from a FILE that `pptalk export` wrote. Start the server afterwards."""
    try:
        backup = Backup(file)
    except BadBackup as error:
        raise click.ClickException(str(error)) from error
    with closing(settings.open_store()) as store:
        if not overwrite and any(entry.collection not in LEFT_OUT for entry in store.dump()):
            raise click.ClickException(
                "This store is not empty, so nothing was imported. Name an empty one, or add --overwrite "
                "to replace its secret key and the records that the backup also holds."
            )
        if backup.secret_key and not settings.secret_key:
            keep_key(settings, store, backup.secret_key, replace=True)
        unreadable = restore(backup, store)
    click.echo(f"Imported {in_words(backup.counts)}.")
    if unreadable:
        click.echo(
            f"This version of PPTalk cannot read the format of {in_words(unreadable)}. They are stored as "
            "they were. Upgrade PPTalk to use them.",
            err=True,
        )
    if backup.secret_key and settings.secret_key not in (None, "", backup.secret_key):
        click.echo(
            "The backup was made under another secret key. Owners must enter their credentials again, "
            "unless you set PPTALK_SECRET_KEY to the key in the backup's first line.",
            err=True,
        )
