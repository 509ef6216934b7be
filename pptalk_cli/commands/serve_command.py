"""`pptalk serve`"""

from __future__ import annotations

from contextlib import closing
from dataclasses import replace
from wsgiref.types import WSGIApplication

import click

from pptalk_cli.commands.options import platform_options
from pptalk_cli.commands.unix import require_unix
from pptalk_cli.serving.secret_key import secret_key
from pptalk_cli.settings import APPS, Settings


@click.command()
@click.argument("app", type=click.Choice(APPS), required=False)
@platform_options
def command(settings: Settings, app: str | None) -> None:
    """Run the three apps on one port, or one of them alone.

    Nothing is registered at first. PPTALK_ADMIN_TOKEN sets a token that may do anything in the registry,
    and PPTALK_SECRET_KEY the key that protects sessions and owners' credentials.
    Email needs PPTALK_SMTP_URL and PPTALK_MAIL_FROM, and its links begin with PPTALK_PUBLIC_URL.
    """
    require_unix()
    from pptalk_cli.serving import server

    settings = replace(settings, apps=(app,) if app else APPS)
    listener = server.listen(settings.host, settings.port)
    settings = server.with_public_url(settings, listener)
    with closing(settings.open_store()) as store:
        store.ping()
        secret_key(settings, store)
    if settings.mongo_uri and not settings.secret_key:
        click.echo(
            "PPTALK_SECRET_KEY is not set, so the key lies in MongoDB beside the credentials it protects.",
            err=True,
        )

    def load() -> WSGIApplication:
        from pptalk_cli.serving.wiring import build_for_a_worker

        return build_for_a_worker(settings).wsgi

    name = f"The PPTalk {app}" if app else "PPTalk"
    server.run(settings, [listener], load, f"{name} is listening on {server.address_of(listener)}")
