import csv
import json

import pytest
from click.testing import CliRunner

from pptalk_cli.main import main

CHAT = """\
24/02/2027, 18:00 - Jo: How was the concert?
24/02/2027, 18:30 - Helen: Wonderful
28/02/2027, 19:00 - Jo: Are you free for dinner
28/02/2027, 19:01 - Jo: on Saturday
at the Plough
"""


@pytest.fixture
def triage(tmp_path):
    def triage(content, *flags):
        (file := tmp_path / "messages.txt").write_text(content, "utf-8")
        arguments = ["triage", str(file), "--reference-time", "2027-03-01T08:00", *map(str, flags)]
        return CliRunner().invoke(main, arguments, catch_exceptions=False)

    return triage


def rows(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_a_malformed_line_is_reported_by_number_and_the_rest_are_read(triage):
    lines = [
        '{"text": "Call me right now"}',
        '{"text": "cut',
        "",
        "[1]",
        '{"body": "x"}',
        '{"text": "Thanks!"}',
    ]
    result = triage("\n".join(lines), "--json")
    assert [(row["line"], row["urgent"]) for row in rows(result)] == [(1, True), (6, False)]
    assert [line.split(", line ")[1][0] for line in result.stderr.splitlines()] == ["2", "4", "5"]
    assert result.exit_code == 1


def test_messages_in_a_row_are_one_and_what_was_answered_gets_no_reply(triage):
    answered, own, opening, rest = rows(triage(CHAT, "--json", "--me", "Helen", "--contact", "Jo=friend"))
    assert (answered["question"], answered["reply"], own["direction"]) == (True, None, "outgoing")
    assert (opening["date"], opening["location"], opening["reply"]) == ("2027-03-06", "the Plough", None)
    assert rest["reply"].startswith("[Automatic reply] Hey Jo!")
    assert rest["reply"].endswith("What time were you thinking?") and "calendar" not in rest["reply"]


def test_a_later_export_is_handled_only_where_it_is_new(triage, tmp_path):
    flags = ("--json", "--me", "Helen", "--remember", tmp_path / "memory")
    triage(CHAT, *flags)
    again = rows(triage(CHAT + "01/03/2027, 07:00 - Jo: Have you read the new Okri?", *flags))
    assert [(row["seen"], bool(row["reply"])) for row in again] == [(True, False)] * 4 + [(False, True)]


def test_a_repeated_line_is_answered_once(triage):
    first, second = rows(triage('{"text": "How was the concert?"}\n' * 2, "--json"))
    assert first["reply"] and (second["seen"], second["question"], second["reply"]) == (True, True, None)


def test_the_digest_and_the_spreadsheet(triage, tmp_path):
    result = triage(
        CHAT + "01/03/2027, 07:55 - Jo: Call me asap \x1b[2J", "--me", "Helen", "--csv", tmp_path / "t"
    )
    assert result.stdout.startswith("Urgent\n  Jo\n  - Call me asap") and "\x1b" not in result.stdout
    assert result.stdout.endswith("Messages: 1 urgent, 3 can wait, 1 your own.\n")
    with (tmp_path / "t").open(encoding="utf-8-sig", newline="") as table:
        assert [row["urgent"] for row in csv.DictReader(table)] == ["no"] * 4 + ["yes"]


def test_mistakes_name_their_fix_and_lose_nothing(triage, tmp_path):
    assert "JSON object on each line" in triage("Dear diary").stderr
    assert "2027-03-01T09:30" in triage(CHAT, "--reference-time", "noon").stderr
    assert "NAME=GROUP" in triage(CHAT, "--contact", "Jo").stderr
    assert "overwritten" in triage(CHAT, "--csv", tmp_path / "messages.txt").stderr
    (notes := tmp_path / "notes").write_text("my notes " * 100)
    assert "--remember" in triage(CHAT, "--remember", notes).stderr
    assert notes.read_text() == "my notes " * 100


def test_a_line_without_a_time_is_remembered_too(triage, tmp_path):
    line, flags = '{"text": "How was the concert?"}', ("--json", "--remember", tmp_path / "memory")
    triage(line, *flags)
    assert rows(triage(line, *flags, "--reference-time", "2027-03-02T08:00"))[0]["seen"]
