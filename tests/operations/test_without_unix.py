"""The commands as on Windows, which lacks these modules and does not read files as UTF-8 unasked."""

import subprocess
import sys

import pytest

from pptalk.spec.documents.parsing import as_yaml
from tests.support.documents import document, parameter

PROGRAM = """
import sys, warnings
sys.modules.update(dict.fromkeys(["fcntl", "grp", "pwd", "resource", "termios"]))
warnings.filterwarnings("error", category=EncodingWarning, module="pptalk|oas_converter|chatbot")
from pptalk_cli.main import main
main(prog_name="pptalk")
"""


@pytest.fixture
def pptalk(tmp_path):
    command = [sys.executable, "-X", "warn_default_encoding", "-c", PROGRAM]
    return lambda *arguments: subprocess.run(
        [*command, *arguments], cwd=tmp_path, capture_output=True, text=True
    )


def test_the_help_lists_every_command(pptalk):
    done = pptalk("--help")
    assert done.returncode == 0, done.stderr
    assert {"convert", "demo", "evaluate", "serve", "validate"} <= set(done.stdout.split())


def test_a_document_is_converted_and_validated(pptalk, tmp_path):
    (tmp_path / "api.yaml").write_text(as_yaml(document(parameter("boat", {"enum": ["dinghy", "keel"]}))))
    converted = pptalk("convert", "api.yaml", "--out", "ready.json")
    assert converted.returncode == 0, converted.stderr
    assert "x-custom-question" in (tmp_path / "ready.json").read_text()
    validated = pptalk("validate", "ready.json")
    assert "is valid" in validated.stdout, validated.stderr


@pytest.mark.parametrize("command", ["serve", "demo"])
def test_the_server_says_where_it_can_run_and_leaves_nothing_behind(pptalk, tmp_path, command):
    done = pptalk(command, "--port", "0")
    assert done.returncode == 1
    assert "run it in WSL" in done.stderr
    assert "Traceback" not in done.stderr
    assert list(tmp_path.iterdir()) == []
