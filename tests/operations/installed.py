"""Books a table with the `pptalk demo` of a given environment, for scripts/check-install."""

import re
import subprocess
import sys
import tarfile
from pathlib import Path

from testbed.server import Server

ANSWERS = {"diners": "2", "date": "tomorrow", "time": "7pm", "name": "Ana Ruiz", "phone": "020 7946 0000"}


def book_at_the_demo(demo):
    conversation = demo.open(service="fig-and-fennel")
    turn = demo.say(conversation, "I would like to book a table")
    for _ in ANSWERS:
        if turn["asking"]["kind"] == "field":
            turn = demo.say(conversation, ANSWERS[turn["asking"]["name"]])
    turn = demo.say(conversation, "yes")
    assert [call["status"] // 100 for call in turn["calls"]] == [2], turn
    return turn["reply"]


def committed_in_folders():
    listed = subprocess.check_output(["git", "ls-tree", "-rz", "--name-only", "HEAD"], text=True)
    return [name for name in listed.split("\0") if "/" in name]


def missing_files(environment):
    """Files that are committed inside a package and were not installed."""
    (site,) = environment.glob("lib/python*/site-packages")
    files = map(Path, committed_in_folders())
    return [str(file) for file in files if (site / file.parts[0]).is_dir() and not (site / file).exists()]


def check_sdist(sdist):
    with tarfile.open(sdist) as archive:
        modes = {member.name.partition("/")[2]: member.mode for member in archive}
    needed = {*committed_in_folders(), "CONTRIBUTING.md", "NOTICE", "README.md", "constraints.txt"}
    assert not (missing := needed - modes.keys()), f"MANIFEST.in leaves out {sorted(missing)}"
    assert all(mode & 0o100 for name, mode in modes.items() if name.startswith("scripts/"))


def check(environment):
    assert any(environment.glob("lib/python*/site-packages/pptalk-*.dist-info/**/NOTICE")), (
        "NOTICE is missing."
    )
    assert not (missing := missing_files(environment)), f"setup.cfg leaves out {missing}"
    has_torch = subprocess.run([environment / "bin/python", "-c", "import torch"], capture_output=True)
    assert has_torch.returncode != 0, "Serving must not need torch."
    program = str(environment / "bin/pptalk")
    # The server runs in a temporary folder, so nothing can come from the checkout.
    with Server("demo", program=program, env={"PPTALK_ALLOW_HOST": "", "PYTHONPATH": ""}) as demo:
        subprocess.run([program, "--help"], check=True, capture_output=True, cwd=demo.data)
        for page in ("/", "/studio/sign-in", "/openapi.json"):
            response = demo.get(page)
            assert response.status == 200, page
            for asset in re.findall(r'(?:href|src)="(/[^"]+\.(?:css|js|svg))"', response.text):
                assert demo.get(asset).status == 200, asset
        print(book_at_the_demo(demo))


if __name__ == "__main__":
    for sdist in sys.argv[2:]:
        check_sdist(sdist)
    check(Path(sys.argv[1]))
