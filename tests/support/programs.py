"""Programs that some tests need and a developer may lack."""

import os
import shutil
from pathlib import Path
from typing import NoReturn

import pytest

MONGODB_FOLDER = Path.home() / ".cache" / "pptalk" / "mongodb" / "bin"


def mongod() -> str:
    found = shutil.which("mongod") or shutil.which("mongod", path=MONGODB_FOLDER)
    return found or _missing("MongoDB is not installed: put mongod on PATH")


def chromium() -> str:
    names = [os.environ.get("PPTALK_CHROMIUM", "chromium"), "chromium-browser", "google-chrome"]
    found = next(filter(None, map(shutil.which, names)), None)
    return found or _missing("Chromium is not installed: put it on PATH or name it in PPTALK_CHROMIUM")


def _missing(reason: str) -> NoReturn:
    if os.environ.get("CI"):
        pytest.fail(f"{reason}. CI may not skip these tests.")
    pytest.skip(reason)
