"""Where scripts/cpu-torch gets torch. The real pip installs empty wheels from folders and from loopback."""

import os
import shutil
import subprocess
import sys
import venv
import zipfile
from importlib.util import find_spec
from pathlib import Path

import pytest

from testbed.processes import held_port

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="PyPI's torch has CUDA on Linux alone")


def index_of(folder, *versions):
    (folder / "torch").mkdir(parents=True)
    links = []
    for version in versions:
        name, about = f"torch-{version}-py3-none-any.whl", f"torch-{version}.dist-info"
        with zipfile.ZipFile(folder / "torch" / name, "w") as wheel:
            wheel.writestr(f"{about}/METADATA", f"Metadata-Version: 2.1\nName: torch\nVersion: {version}\n")
            wheel.writestr(f"{about}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
            wheel.writestr(f"{about}/RECORD", "")
        links.append(f'<a href="{name}">{name}</a>')
    (folder / "torch" / "index.html").write_text("<!DOCTYPE html>" + "".join(links))
    return folder.as_uri()


class Checkout:
    def __init__(self, folder):
        (folder / "scripts").mkdir(parents=True)
        self._script = shutil.copy(Path(__file__).parents[2] / "scripts" / "cpu-torch", folder / "scripts")
        (folder / "constraints.txt").write_text("tomlkit==0.1\ntorch==2.0.0\n")
        venv.create(folder / ".venv", symlinks=True)
        (self._site,) = folder.glob(".venv/lib/python*/site-packages")
        (self._site / "pip").symlink_to(Path(find_spec("pip").origin).parent)

    def install(self, **settings):
        others = {name: value for name, value in os.environ.items() if not name.startswith("PIP_")}
        env = {**others, "PIP_CONFIG_FILE": os.devnull, "no_proxy": "127.0.0.1", **settings}
        return subprocess.run([self._script], env=env, capture_output=True, text=True)

    @property
    def torch(self):
        return [found.stem.removeprefix("torch-") for found in self._site.glob("torch-*.dist-info")]


@pytest.fixture
def checkout(tmp_path):
    return Checkout(tmp_path / "checkout")


def test_a_newcomer_gets_the_pinned_cpu_build_once(checkout, tmp_path, recorder):
    done = checkout.install(TORCH_INDEX=index_of(tmp_path / "pytorch", "2.0.0", "2.0.0+cpu", "2.1.0+cpu"))
    assert (done.returncode, checkout.torch) == (0, ["2.0.0+cpu"])
    assert checkout.install(TORCH_INDEX=recorder.url).returncode == 0
    assert recorder.requests == []


@pytest.mark.parametrize(("offered", "installed"), [("2.0.0+cpu", ["2.0.0+cpu"]), ("2.0.0", [])])
def test_a_machine_with_its_own_index_asks_no_other(checkout, tmp_path, recorder, offered, installed):
    done = checkout.install(TORCH_INDEX=recorder.url, PIP_INDEX_URL=index_of(tmp_path / "own", offered))
    assert (checkout.torch, done.returncode == 0) == (installed, bool(installed))
    assert recorder.requests == []


def test_an_index_out_of_reach_installs_nothing_and_names_the_ways_on(checkout):
    with held_port() as closed:
        done = checkout.install(TORCH_INDEX=f"http://127.0.0.1:{closed.getsockname()[1]}")
    assert (done.returncode, checkout.torch) == (1, [])
    assert "scripts/setup simulator training" in done.stderr
