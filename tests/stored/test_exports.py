"""What earlier versions stored opens whole. `town.py` made each export, and says what is in it."""

import json
import re
import subprocess
import sys
import time
from contextlib import closing
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace

import pytest
from click.testing import CliRunner
from werkzeug.test import Client

from pptalk.listings import DOCUMENTS
from pptalk.store.formats import COLLECTIONS
from pptalk.vault import Bearer, Vault
from pptalk_cli.backup import Backup
from pptalk_cli.main import main
from pptalk_cli.samples.demo import running_demo
from pptalk_cli.serving.wiring import build
from pptalk_cli.settings import Settings
from tests.stored.town import FOCUS, LAUNDRY_KEY, LAUNDRY_URL, OWNER, PASSWORD, bearer, laundry
from tests.support.owner import Owner

HERE = Path(__file__).parent
EXPORTS = sorted((HERE / "exports").glob("*.jsonl.gz"))


class Restored:
    def __init__(self, file, notes, platform):
        self.backup, self.notes, self.store = Backup(file), notes, platform.store
        self.client = Client(platform.wsgi, use_cookies=False)
        self.owner = Owner(SimpleNamespace(test_client=lambda: Client(platform.wsgi)))

    def sends(self, path, body=None, token=None):
        method = "GET" if body is None else "POST"
        response = self.client.open(path, method=method, json=body, headers=bearer(token) if token else {})
        assert response.status_code < 300, response.text
        return response.json if response.is_json else response.text

    def says(self, conversation, *texts, token=None):
        path = f"/api/conversations/{conversation}/messages"
        return [self.sends(path, {"text": text, "message_id": text}, token) for text in texts][-1]

    def opens(self, token=None, **opening):
        return self.sends("/api/conversations", {"reference_time": self.notes["now"], **opening}, token)


@pytest.fixture(scope="module", params=EXPORTS, ids=lambda file: file.name.partition(".")[0])
def town(request, tmp_path_factory):
    """With the clock set back to when it was made, as conversations and sessions expire."""
    file, data = request.param, tmp_path_factory.mktemp("restored")
    notes = json.loads(file.with_name(file.name.removesuffix("l.gz")).read_text())
    with pytest.MonkeyPatch.context() as patch:
        clock, since = time.time, time.time() - notes["made"] - 300
        patch.setattr(time, "time", lambda: clock() - since)
        result = CliRunner().invoke(main, ["import", str(file), "--data", str(data)])
        assert (result.exit_code, "cannot read" in result.output) == (0, False), result.output
        with running_demo(Settings(data=data, rate_limit="off")) as settings:
            platform = build(settings)
            with closing(platform.store):
                yield Restored(file, notes, platform)


def test_every_record_can_be_read(town):
    records = [entry for entry in town.backup.entries() if entry.version]
    assert {entry.collection for entry in records} <= COLLECTIONS.keys()
    lasting = (entry for entry in records if (entry.expires_at or 1e12) > time.time() + 600)
    # The demo has brought its own services up to date, which drops the documents of their last revisions.
    lasting = (
        entry for entry in lasting if not entry.key.startswith("assistant:") or entry.collection != DOCUMENTS
    )
    assert [entry.key for entry in lasting if not town.store.get(entry.collection, entry.key)] == []


def test_conversations_go_on_where_they_stood(town):
    half_way, at_the_summary = town.notes["half way"], town.notes["at the summary"]
    assert town.says(at_the_summary, "2")["asking"]["name"] == "email"  # an earlier message, sent again
    assert [call["status"] for call in town.says(at_the_summary, "yes")["calls"]] == [201]

    turn = town.says(half_way, "noor@example.com")
    assert turn["values"] == {
        "date": town.notes["day"],
        "time": "14:00",
        "people": 5,
        "email": "noor@example.com",
    }
    transcript = town.sends(f"/api/conversations/{half_way}")["transcript"]
    assert [exchange["text"] for exchange in transcript[2:]] == ["5", "noor@example.com"]
    assert "Lock Keeper" in town.opens(preview=town.notes["preview"])["reply"]


def test_the_owner_signs_in_and_finds_everything(town):
    owner, notes = town.owner.signs_in(OWNER, PASSWORD), town.notes
    assert all(name in owner.sees for name in ("Heron Punts", "Weir Street Laundry", "Lock Keeper"))
    punts = f"/studio/services/{notes['punts']}"
    for page, shows in {
        f"{punts}/requests": notes["reference"],
        f"{punts}/requests.csv": "wren@example.com",
        f"{punts}/diary?day={notes['day']}": "wren@example.com",
        f"{punts}/history": "Heron Boats",
        punts: 'id="completed">',
        notes["upload"]: "Weir Street Laundry",
        "/studio/account": "Boathouse till",
    }.items():
        assert shows in owner.opens(page).sees, page
    assert "/services/" in owner.opens(notes["draft"]).presses("Publish").path

    first = town.sends(f"/registry/service/{notes['punts']}/revisions/1", token=notes["owner token"])
    assert first["info"]["title"] == "Heron Boats"
    vault = Vault(town.store, town.backup.secret_key)
    assert vault.open(notes["laundry"], LAUNDRY_URL) == [Bearer(LAUNDRY_KEY)]


def test_chat_users_sign_in_and_the_assistant_remembers_them(town):
    assert town.sends("/api/account", token=town.notes["wren"])["user"]["name"] == "Wren Achterberg"
    tobias = town.sends("/api/account/session", {"username": "tobias", "password": PASSWORD})["token"]
    greeting = town.opens(tobias, service="assistant")
    assert "Wren" in greeting["notifications"][0]["text"]
    inbox = town.says(greeting["conversation"], "Check my inbox", token=tobias)["reply"]
    assert "spare pole" in inbox and "regatta" in inbox


def test_focus_mode_has_its_messages_and_contacts(town):
    wren = town.notes["wren"]
    digest = town.sends(FOCUS, token=wren)
    assert "picnic" in digest and "Wrong number" not in digest
    assert "Odile" in town.sends(f"{FOCUS}people", token=wren)
    again = town.sends(f"{FOCUS}messages", {"chat": "Piet", "text": "Wrong number", "id": "Piet"}, wren)
    assert (again["seen"], again["focus"]) == (True, True)


def test_each_later_format_has_added_an_export():
    held = {(e.collection, e.document.get("format")) for file in EXPORTS for e in Backup(file).entries()}
    later = {(name, n) for name, own in COLLECTIONS.items() for n in own.formats[1:] if not own.is_cache}
    assert later <= held, "Run: python -m tests.stored.town tests/stored/exports/NAME.jsonl.gz"


def test_every_collection_that_the_code_names_is_in_the_table():
    named = set()
    for package in ("chatbot", "oas_converter", "pptalk", "pptalk_cli", "pptalk_registry", "sample_services"):
        for file in (root := HERE.parents[1]).glob(f"{package}/**/*.py"):
            source = file.read_text(encoding="utf-8")
            named.update(re.findall(r'Records\(\s*store,\s*"(\w+)"', source))
            for constant in re.findall(r"(?:store\.put|Write)\(\s*([A-Z_]+),", source):
                module = import_module(".".join(file.relative_to(root).with_suffix("").parts))
                named.add(getattr(module, constant))
    assert len(named) > 40
    assert named - COLLECTIONS.keys() == set(), "Add a line to pptalk/store/formats.py"


def test_a_program_that_uses_the_released_names_runs(tmp_path, recorder):
    command = [sys.executable, HERE / "released_program.py", tmp_path, recorder.url]
    run = subprocess.run(command, input=json.dumps(laundry(recorder.url)), capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    [order] = recorder.requests
    assert (order.json, order.headers["Authorization"]) == ({"bags": 3}, "Bearer sesame")
