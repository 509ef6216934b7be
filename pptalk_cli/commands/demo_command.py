"""`pptalk demo`"""

from __future__ import annotations

from collections.abc import Iterable
from ipaddress import ip_address
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import click

from pptalk_cli.commands.options import platform_options
from pptalk_cli.commands.unix import require_unix
from pptalk_cli.samples import demo_mail
from pptalk_cli.settings import Settings

BANNER = """
PPTalk is running.

  Chat     {url}/
  Studio   {url}/studio/
{mail}
Try "I want to eat in a vegetarian restaurant". Press Ctrl-C to stop.
"""


@click.command(context_settings={"default_map": {"log_level": "warning"}})
@platform_options
def command(settings: Settings) -> None:
    """Run the whole platform with sample businesses to book."""
    require_unix()
    from pptalk_cli.serving import server

    listener = server.listen(settings.host, settings.port)
    settings = server.with_public_url(settings, listener)
    click.echo("Starting PPTalk…", err=True)
    if not ip_address(listener.getsockname()[0]).is_loopback:
        click.echo(
            "Anyone who can reach this port can sign in with one click, and read any mail that the demo "
            "keeps, password resets too. For the public, use `pptalk serve`.",
            err=True,
        )

    from pptalk_cli.samples.demo import prepare_demo, samples_app

    settings, samples_listener = prepare_demo(settings)
    samples_address = [str(part) for part in samples_listener.getsockname()]

    def load() -> WSGIApplication:
        from pptalk_cli.serving.wiring import build_for_a_worker

        platform = build_for_a_worker(settings)
        businesses = samples_app(platform.store, settings)

        def by_listener(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
            is_for_a_sample = [environ["SERVER_NAME"], environ["SERVER_PORT"]] == samples_address
            return (businesses if is_for_a_sample else platform.wsgi)(environ, start_response)

        return by_listener

    url = server.address_of(listener)
    mail = f"  Mail     {url}{demo_mail.PREFIX}\n" if settings.keeps_mail else ""
    server.run(settings, [listener, samples_listener], load, BANNER.format(url=url, mail=mail))
