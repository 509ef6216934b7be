import gzip
from contextlib import closing

import pytest
from click.testing import CliRunner

from pptalk.store.sqlite import SqliteStore
from pptalk.vault import Bearer
from pptalk_cli.embedded import PPTalk
from pptalk_cli.main import main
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
