import json
import re
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner

from pptalk.spec.documents.parsing import as_yaml, parse_document
from pptalk_cli.main import main
from tests.support.documents import document, only_operation, parameter

ROOT = Path(__file__).parents[2]
BOAT = {"enum": ["dinghy", "keel", "no"]}


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("api.yaml").write_text(as_yaml(document(parameter("boat", BOAT), responses=None)))
    return lambda line, **options: CliRunner().invoke(main, shlex.split(line), **options)


def test_convert_prints_the_document_and_keeps_warnings_apart(run):
    result = run("convert api.yaml --value boat=keel --value boat=no")
    assert only_operation(json.loads(result.stdout)).fields["boat"].offered == ("keel", "no")
    assert "described no response" in result.stderr


def test_a_converted_file_validates_without_warnings(run):
    run("convert - --out ready.yml", input=Path("api.yaml").read_bytes())
    result = run("validate ready.yml --fields")
    assert (result.exit_code, result.stderr) == (0, "")
    assert "boat (choice, required): Which boat would you like?" in result.stdout


def test_a_refused_conversion_names_the_fix_and_leaves_the_output_alone(run):
    before = Path("api.yaml").read_text()
    result = run("convert api.yaml --value boat=raft --out api.yaml")
    assert (result.exit_code, Path("api.yaml").read_text()) == (1, before)
    assert 'Fix: Use one of those, or add "raft" to the enum.' in result.stderr


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("validate missing.yaml", "No such file"),
        ("convert api.yaml --value boat", "FIELD=VALUE"),
        ("convert api.yaml --out nowhere/x.json", "Cannot write"),
        ("convert api.yaml --server example.test", "not a full address"),
    ],
)
def test_a_mistake_on_the_command_line_is_explained(run, line, cause):
    result = run(line)
    assert result.exit_code != 0
    assert cause in result.stderr


def test_the_format_page_shows_a_valid_document_with_its_real_output_and_names_every_key(run):
    page = (ROOT / "docs/format.md").read_text()
    Path("example.yaml").write_text(re.search(r"```yaml\n(.*?)```", page, re.S)[1])
    assert parse_document(Path("example.yaml").read_bytes())["openapi"]
    result = run("validate example.yaml --fields")
    assert result.stderr == ""
    assert result.stdout in page
    source = "".join(file.read_text() for file in (ROOT / "pptalk/spec").glob("*.py"))
    assert {key for key in re.findall(r'"(x-[a-zA-Z-]+)"', source) if f"`{key}`" not in page} == set()
