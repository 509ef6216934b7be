"""The `pptalk` command. Each subcommand is the `command` of a module named `<name>_command`."""

from __future__ import annotations

import importlib
import pkgutil

import click

from pptalk.store.contract import StoreUnavailable
from pptalk_cli import commands

SUFFIX = "_command"


class LazyCommands(click.Group):
    """Imports only the subcommand that runs, so that none pays for another's models."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        modules = (module.name for module in pkgutil.iter_modules(commands.__path__))
        return sorted(name.removesuffix(SUFFIX) for name in modules if name.endswith(SUFFIX))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = importlib.import_module(f"{commands.__name__}.{cmd_name}{SUFFIX}").command
        command.name = cmd_name
        return command

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except StoreUnavailable as error:
            raise click.ClickException(f"{error} Check --data or --mongo-uri.") from error


@click.group("pptalk", cls=LazyCommands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="pptalk")
def main() -> None:
    """Turn OpenAPI documents into a task chatbot. Start with `pptalk demo`."""
