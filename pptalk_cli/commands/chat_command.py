"""`pptalk chat`"""

from __future__ import annotations

from contextlib import nullcontext, suppress

import click


@click.command()
@click.option(
    "--url",
    envvar="PPTALK_URL",
    show_envvar=True,
    metavar="URL",
    help="A running server, such as http://127.0.0.1:8000.",
)
@click.option(
    "--service", envvar="PPTALK_SERVICE", show_envvar=True, metavar="ID", help="This business alone."
)
def command(url: str | None, service: str | None) -> None:
    """Have a conversation in the terminal.

    Without --url it runs the demo's businesses by itself, and forgets their bookings when you leave.
    """
    from pptalk_cli.chatting.chat_connection import ChatFailed, over_http, private_demo
    from pptalk_cli.chatting.terminal import Terminal

    try:
        with (
            suppress(KeyboardInterrupt, EOFError),
            nullcontext(over_http(url)) if url else private_demo() as post,
        ):
            Terminal(post, service).run()
    except ChatFailed as failure:
        raise click.ClickException(str(failure)) from None
    click.echo()
