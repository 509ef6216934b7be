"""Programs and models that some tests need and a developer may lack."""

import os
import shutil
from importlib.util import find_spec
from pathlib import Path
from typing import NoReturn

MONGODB_FOLDER = Path.home() / ".cache" / "pptalk" / "mongodb" / "bin"
GITEA_FOLDER = Path.home() / ".cache" / "pptalk" / "gitea" / "bin"


class Missing(Exception):
    """It stops a benchmark, and skips a test."""


def mongod() -> str:
    found = shutil.which("mongod") or shutil.which("mongod", path=MONGODB_FOLDER)
    return found or _missing("MongoDB is not installed: put mongod on PATH")


def gitea() -> str:
    found = shutil.which("gitea") or shutil.which("gitea", path=GITEA_FOLDER)
    return found or _missing("Gitea is not installed: put gitea on PATH")


def chromium() -> str:
    names = [os.environ.get("PPTALK_CHROMIUM", "chromium"), "chromium-browser", "google-chrome"]
    found = next(filter(None, map(shutil.which, names)), None)
    return found or _missing("Chromium is not installed: put it on PATH or name it in PPTALK_CHROMIUM")


def model(name: str) -> str:
    """Downloads it from Hugging Face unless it is in the cache."""
    if not all(map(find_spec, ("torch", "transformers"))):
        _missing(f"{name} needs torch and transformers: run scripts/cpu-torch && scripts/setup simulator")
    from huggingface_hub import snapshot_download

    try:
        snapshot_download(name, allow_patterns=["*.json", "model.safetensors", "*.txt"])
    except Exception as error:  # the hub passes on its HTTP library's errors too
        _missing(f"{name} could not be downloaded ({type(error).__name__})")
    return name


def _missing(reason: str) -> NoReturn:
    raise Missing(reason)
