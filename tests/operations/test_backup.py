import gzip
import re
from contextlib import closing

import pytest
from click.testing import CliRunner

from chatbot.conversations import Conversations
from pptalk.store.sqlite import SqliteStore
from pptalk.vault import Bearer
from pptalk_cli.embedded import PPTalk
from pptalk_cli.main import main
from pptalk_cli.settings import Settings
from tests.operations.cafe import OPENING, cafe


def pptalk(*arguments, **env):
    result = CliRunner().invoke(main, list(map(str, arguments)), env=env)
    assert result.exception is None or isinstance(result.exception, SystemExit)
    return result


@pytest.fixture
def backup(tmp_path):
    with closing(SqliteStore(tmp_path / "old" / "pptalk.sqlite3")) as store:
        store.put("notes", "a", {"text": "first"}, expected_version=0)
        store.put("notes", "b", {"text": "second"}, expected_version=0)
    assert "2 entries" in pptalk("export", tmp_path / "backup.gz", "--data", tmp_path / "old").output
    return tmp_path / "backup.gz"


def test_a_conversation_and_its_credentials_move_to_mongodb_and_back(tmp_path, mongod, recorder):
    with PPTalk(data=tmp_path / "first") as bot:
        bot.vault.put(bot.register(cafe(recorder.url)), recorder.url, Bearer("sesame"))
        conversation = bot.open()["conversation"]
        bot.send(conversation, OPENING)

    file, uri = tmp_path / "backup.gz", mongod.new_uri()
    pptalk("export", file, "--data", tmp_path / "first")
    pptalk("import", file, "--mongo-uri", uri)
    with PPTalk(mongo_uri=uri) as bot:
        bot.send(conversation, "4")

    pptalk("export", file, "--mongo-uri", uri)
    pptalk("import", file, "--data", tmp_path / "last")
    with PPTalk(data=tmp_path / "last", allow_hosts=["127.0.0.1"]) as bot:
        bot.send(conversation, "yes")
    (request,) = recorder.requests
    assert (request.json, request.headers["Authorization"]) == ({"diners": 4}, "Bearer sesame")
    assert file.stat().st_mode & 0o077 == 0


def test_a_store_in_use_is_written_over_only_when_asked(backup, tmp_path):
    refused = pptalk("import", backup, "--data", tmp_path / "old")
    assert (refused.exit_code, "--overwrite" in refused.output) == (1, True)
    assert pptalk("import", backup, "--data", tmp_path / "old", "--overwrite").exit_code == 0


@pytest.mark.parametrize("kind", ["sqlite", "mongod"])
def test_writing_over_a_store_takes_conversations_and_services_back_to_the_backup(kind, tmp_path, request):
    uri = request.getfixturevalue(kind).new_uri() if kind == "mongod" else None
    settings, file = Settings(data=tmp_path / "data", mongo_uri=uri), tmp_path / "backup.gz"
    flags = ["--mongo-uri", uri] if uri else ["--data", settings.data]
    with PPTalk(data=settings.data, mongo_uri=uri) as bot:
        bot.register(cafe("https://cafe.example"), id="cafe")
        conversation = bot.open()["conversation"]
        bot.send(conversation, OPENING)
        pptalk("export", file, *flags)
        for text in ("71", "make it 72", "make it 73"):
            bot.send(conversation, text, message_id=text)
        bot.register(cafe("https://cafe.example", "Renamed Cafe"), id="cafe")
        later = bot.open()["conversation"]
        bot.send(later, OPENING)
        with closing(settings.open_store()) as store:
            store.put("answers", "cached", {"format": 1}, expected_version=0)

        assert pptalk("import", file, "--overwrite", *flags).exit_code == 0
    with PPTalk(data=settings.data, mongo_uri=uri) as bot, closing(settings.open_store()) as store:
        assert bot.send(conversation, "2", message_id="71")["values"] == {"diners": 2}
        bot.send(conversation, "make it 3")
        kept = Conversations(store)
        said = [[one.text for one in kept.history(kept.load(id, None))[1:]] for id in (conversation, later)]
        assert said == [[OPENING, "2", "make it 3"], [OPENING]]
        assert (
            re.findall("make it 7|Renamed Cafe|cached", repr([e for e in store.dump() if later not in e.key]))
            == []
        )


def test_a_later_format_is_carried_over_and_named_and_a_cache_is_not(tmp_path):
    with closing(SqliteStore(tmp_path / "old" / "pptalk.sqlite3")) as store:
        store.put("conversations", "a", {"format": 99}, expected_version=0)
        store.put("answers", "cached", {"format": 1}, expected_version=0)
    pptalk("export", tmp_path / "backup.gz", "--data", tmp_path / "old")
    result = pptalk("import", tmp_path / "backup.gz", "--data", tmp_path / "new")
    assert "cannot read the format of 1 entry (conversations 1)" in result.output
    with closing(SqliteStore(tmp_path / "new" / "pptalk.sqlite3")) as store:
        assert [entry.document for entry in store.dump()] == [{"format": 99}]


@pytest.mark.parametrize(
    ("damage", "says"),
    [
        (lambda text: b"", "not a PPTalk backup"),
        (lambda text: b"\xff\xd8 a photograph", "not a PPTalk backup"),
        (lambda text: gzip.compress(text)[:-12], "cut short"),
        (lambda text: b"".join(text.splitlines(True)[:-1]), "cut short"),
        (lambda text: text.replace(b'"second"', b"second"), "damaged at entry 2"),
        (lambda text: text.replace(b'"format": 1', b'"format": 2'), "newer PPTalk"),
    ],
)
def test_a_damaged_backup_is_refused_before_anything_is_written(backup, tmp_path, damage, says):
    backup.write_bytes(damage(gzip.decompress(backup.read_bytes())))
    result = pptalk("import", backup, "--data", tmp_path / "new")
    assert (result.exit_code, says in result.output, (tmp_path / "new").exists()) == (1, True, False)


def test_an_export_of_nothing_leaves_the_last_backup_alone(backup, tmp_path):
    before = backup.read_bytes()
    assert "no store in" in pptalk("export", backup, "--data", tmp_path / "mistyped").output
    assert backup.read_bytes() == before
