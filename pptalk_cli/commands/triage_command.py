"""`pptalk triage`: which of a file's messages are urgent, what they say, and what to reply."""

from __future__ import annotations

import json
import tempfile
import textwrap
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO

import click

if TYPE_CHECKING:
    from pptalk.store.contract import Store
    from sample_services.assistant.focus.desk import Desk, Outcome
    from sample_services.assistant.focus.network import Relationship
    from sample_services.assistant.focus.stamps import DateOrder

_USER = "triage"
_FILE = click.Path(dir_okay=False, writable=True, path_type=Path)


def _moment(_context: click.Context, _option: click.Parameter, given: str | None) -> datetime:
    from tzlocal import get_localzone

    try:
        moment = datetime.fromisoformat(given) if given else datetime.now().replace(microsecond=0)
    except ValueError:
        moment = None
    if moment is None or not 1970 <= moment.year < 2200:
        raise click.BadParameter("Write it as 2027-03-01T09:30.")
    return moment if moment.tzinfo else moment.replace(tzinfo=get_localzone())


def _contacts(_context: click.Context, _option: click.Parameter, given: Sequence[str]) -> dict[str, str]:
    contacts = {name.strip(): group.strip().lower() for name, _, group in (c.rpartition("=") for c in given)}
    if "" in contacts or set(contacts.values()) - {"friend", "family", "work", "unknown"}:
        raise click.BadParameter("Write it as NAME=GROUP, where GROUP is friend, family, work or unknown.")
    return contacts


@click.command()
@click.argument("file", type=click.File("rb"))
@click.option(
    "--reference-time", "now", metavar="TIME", callback=_moment, help="Stands in for now. ISO 8601."
)
@click.option("--json", "as_lines", is_flag=True, help="Print a JSON object for each message, in order.")
@click.option("--csv", "table", type=_FILE, metavar="FILE", help="Also write a spreadsheet.")
@click.option("--me", multiple=True, metavar="NAME", help="Your name in the chat. Repeat it for nicknames.")
@click.option(
    "--contact",
    "contacts",
    multiple=True,
    metavar="NAME=GROUP",
    callback=_contacts,
    help="Put a sender or a group chat under friend, family or work. Repeatable.",
)
@click.option("--date-order", type=click.Choice(["dmy", "mdy"]), help="For an export whose dates fit both.")
@click.option(
    "--remember",
    type=_FILE,
    metavar="FILE",
    help="Keep messages and contacts in this SQLite file, so that a later run handles only what is new.",
)
def command(
    file: BinaryIO,
    now: datetime,
    as_lines: bool,
    table: Path | None,
    me: Sequence[str],
    contacts: dict[str, Relationship],
    date_order: DateOrder | None,
    remember: Path | None,
) -> None:
    """Sort messages into urgent and not, and draft replies. Nothing is sent.

    FILE is JSON Lines with a `text` key or a WhatsApp chat export, or - for standard input. The exit
    status is 1 if a line could not be read; the others are still handled.
    """
    from sample_services.assistant.focus.desk import Recipient
    from sample_services.assistant.focus.files import UnreadableFile, read_messages
    from sample_services.assistant.focus.report import as_json

    name = str(getattr(file, "name", "<stdin>"))
    _check_outputs(Path(name), table, remember)
    try:
        reading = read_messages(file.read(), Path(name).stem, now, me, date_order)
    except UnreadableFile as error:
        raise click.ClickException(f"{name}: {error}") from None
    for number, problem in sorted(reading.problems.items()):
        _say(f"{name}, line {number}: {problem}", err=True)
    for note in reading.notes:
        _say(f"{name}: {note}", err=True)

    with _desk(remember) as desk:
        _place(desk, contacts)
        outcomes = desk.receive_all(Recipient(_USER, now, me), list(reading.messages.values()))
    rows = [{"line": line} | as_json(each) for line, each in zip(reading.messages, outcomes, strict=True)]
    for text in map(json.dumps, rows) if as_lines else _digest(outcomes):
        _say(text)
    if table:
        _write(table, rows)
    if reading.problems:
        raise click.exceptions.Exit(1)


def _check_outputs(source: Path, *outputs: Path | None) -> None:
    """Before anything is remembered as handled."""
    taken = {source.resolve()}
    for path in filter(None, outputs):
        if path.resolve() in taken:
            raise click.UsageError(f"{path} would be overwritten. Give each file a name of its own.")
        if not path.parent.is_dir():
            raise click.UsageError(f"There is no folder {path.parent}. Create it, or choose another.")
        taken.add(path.resolve())


@contextmanager
def _desk(remember: Path | None) -> Iterator[Desk]:
    from pptalk.models.encoder import EncoderUnavailable
    from pptalk.models.llm import Llm
    from pptalk_cli.samples.focus_triager import local_triager, new_desk

    try:
        llm = Llm.from_environment()
        local_triager().warm_up()
    except (ValueError, EncoderUnavailable) as error:
        raise click.ClickException(str(error)) from None
    with tempfile.TemporaryDirectory() as folder, closing(_open(remember or Path(folder, "store"))) as store:
        yield new_desk(store, llm)


def _open(path: Path) -> Store:
    from pptalk.store.contract import StoreUnavailable
    from pptalk.store.sqlite import SqliteStore

    try:
        store = SqliteStore(path)
        store.ping()
    except StoreUnavailable as error:
        raise click.ClickException(f"{error} Give --remember a new file, or one that it made.") from None
    return store


def _place(desk: Desk, contacts: dict[str, Relationship]) -> None:
    from sample_services.assistant.focus.network import Contact

    for name, relationship in contacts.items():
        for kind in ("name", "group"):
            desk.network.place(Contact(_USER, f"{kind}:{name}", name, relationship))


def _digest(outcomes: Sequence[Outcome]) -> Iterator[str]:
    new = [each for each in outcomes if not each.seen and not each.message.outgoing]
    entries = list({each.entry.key: each.entry for each in new if each.entry}.values())
    for heading, urgent in (("Urgent", True), ("Can wait", False)):
        senders: dict[str, list[str]] = {}
        for entry in (each for each in entries if each.verdict.urgent is urgent):
            verdict = entry.verdict
            clock = f"{verdict.time:%H:%M}" if verdict.time else None
            found = filter(None, [verdict.event, verdict.date or verdict.period, clock, verdict.location])
            notes = [verdict.reason if urgent else "", ", ".join(map(str, found))]
            notes.append(f"Draft: {entry.reply}" if entry.reply and verdict.question else "")
            lines = senders.setdefault(entry.origin if entry.first.sender else "", [])
            lines.append("  - " + entry.text.replace("\n", "\n    "))
            lines += [textwrap.indent(note, "      ") for note in notes if note]
        if senders:
            yield heading
        for sender, lines in senders.items():
            yield "\n".join([*([f"  {sender}"] if sender else []), *lines, ""])
    alarms = sum(1 for each in new if each.entry and each.entry.verdict.urgent)
    seen = sum(each.seen for each in outcomes)
    counts = {"seen before": seen, "your own": len(outcomes) - len(new) - seen}
    others = "".join(f", {count} {label}" for label, count in counts.items() if count)
    yield f"Messages: {alarms} urgent, {len(new) - alarms} can wait{others}."


def _write(table: Path, rows: Sequence[dict[str, Any]]) -> None:
    from sample_services.assistant.focus.report import as_csv

    try:
        table.write_bytes(as_csv(rows))
    except OSError as error:
        raise click.ClickException(f"Cannot write {table}: {error.strerror}.") from None


def _say(text: str, *, err: bool = False) -> None:
    """A message must not steer the terminal."""
    click.echo("".join(c if c == "\n" or unicodedata.category(c) != "Cc" else " " for c in text), err=err)
