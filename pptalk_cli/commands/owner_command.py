"""`pptalk owner`"""

from __future__ import annotations

from contextlib import closing

import click

from pptalk_cli.commands.options import store_options
from pptalk_cli.settings import Settings


@click.command()
@click.argument("email")
@store_options
def command(settings: Settings, email: str) -> None:
    """Make a studio account for EMAIL, or give it a new password.

    This is how owners get in when sign-up is closed, or when they have forgotten their password.
    """
    from oas_converter.studio.accounts import AccountError, Accounts

    with closing(settings.open_store()) as store:
        accounts = Accounts(store)
        exists = accounts.find(email) is not None
        prompt = "New password" if exists else "Password for the new account"
        password = click.prompt(prompt, hide_input=True, confirmation_prompt=True)
        try:
            owner = (accounts.set_password if exists else accounts.sign_up)(email, password)
        except AccountError as error:
            raise click.ClickException(str(error)) from None
    click.echo(f"{owner.email} can now sign in at /studio/ with this password.")
