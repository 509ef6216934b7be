"""Finds, downloads and reads the CamRest676 files."""

from __future__ import annotations

import hashlib
import json
import os
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import urllib3
import yaml

from pptalk.spec.model import Json
from pptalk.text import NotText, decoded
from user_simulator.errors import EvaluationError
from user_simulator.goals import HumanTurn

ADDRESS = (
    "https://raw.githubusercontent.com/WING-NUS/sequicity/"
    "e3ae9590c6a7553fc22c85f5ca1d7e6c9324ad45/data/CamRest676/"
)
CHECKSUMS = {
    "CamRest676.json": "a0367a29cbd2ab53f240ba63e5f79d893a902105b3a2770b0ce112a42fbff261",
    "CamRestDB.json": "1166068fd597aca5d2cca0124d726550e207c9b501f8cefe0c9cfa01c9f931b8",
    "CamRestOTGY.json": "e39c7dda7918bba38c625dcdec96bc3a3f8962e27d1f0e21d15cceec6a6b2846",
}
_ANY = "dontcare"


@dataclass(frozen=True, slots=True)
class Briefing:
    """The task that one of the corpus's crowd workers was given, and what they typed."""

    id: str
    text: str
    constraints: Mapping[str, str | None]  # after the fallback, where the text has one; None is "any"
    turns: Sequence[HumanTurn] = ()


@dataclass(frozen=True, slots=True)
class Corpus:
    source: str
    briefings: Sequence[Briefing]
    restaurants: Sequence[Mapping[str, str]]
    ontology: Mapping[str, Sequence[str]]


def download(
    folder: Path,
    say: Callable[[str], None],
    address: str = ADDRESS,
    checksums: Mapping[str, str] = CHECKSUMS,
) -> Path:
    """Fetch whichever files the folder lacks. A file appears only once it is whole and checked."""
    for name, checksum in checksums.items():
        if (folder / name).is_file():
            continue
        say(f"Downloading {name} to {folder}")
        try:
            response = urllib3.request("GET", address + name, timeout=20, retries=urllib3.Retry(1))
            if response.status != 200:
                cause = f"the server answered {response.status}"
            elif hashlib.sha256(response.data).hexdigest() != checksum:
                cause = "what arrived does not have the published checksum"
            else:
                folder.mkdir(parents=True, exist_ok=True)
                partial = folder / f"{name}.{os.getpid()}.partial"
                partial.write_bytes(response.data)
                partial.replace(folder / name)
                continue
        except urllib3.exceptions.HTTPError:
            cause = "the server cannot be reached"
        except OSError as error:
            cause = f"it cannot be saved ({error.strerror})"
        links = "".join(f"  {address}{each}\n" for each in checksums if not (folder / each).is_file())
        raise EvaluationError(
            f"Could not download {name}: {cause}. Fetch\n{links}into {folder}, or into any folder that you "
            "then name with --corpus. To try the harness without the corpus, use --sample."
        )
    return folder


def read_corpus(folder: Path) -> Corpus:
    dialogues, restaurants, ontology = (_read_json(folder / name) for name in CHECKSUMS)
    try:
        corpus = Corpus(
            f"CamRest676 ({len(dialogues)} tasks)",
            [_briefing(dialogue) for dialogue in dialogues],
            [{"name": restaurant["name"], **restaurant} for restaurant in restaurants],
            {name: list(ontology["informable"][name]) for name in ("food", "area", "pricerange")},
        )
    except (KeyError, TypeError, ValueError, AttributeError) as error:
        raise EvaluationError(
            f"The files in {folder} are not laid out as CamRest676 is ({error!r}). Fetch them from {ADDRESS}"
        ) from error
    if not (corpus.briefings and corpus.restaurants):
        raise EvaluationError(f"{folder} holds no dialogues or no restaurants. Fetch them from {ADDRESS}")
    return corpus


def sample_corpus() -> Corpus:
    sample = yaml.safe_load(Path(__file__).with_name("sample.yaml").read_bytes())
    return Corpus(
        "PPTalk's own sample goals, not CamRest676",
        [Briefing(str(number), **entry) for number, entry in enumerate(sample["briefings"], 1)],
        sample["restaurants"],
        sample["ontology"],
    )


def _read_json(path: Path) -> Json:
    try:
        text = decoded(path.read_bytes())
        # Cambridge publishes each file under a copyright banner. Its lines stay, empty, for the line numbers.
        return json.loads(re.sub(r"(?m)^[ \t]*#.*", "", text))
    except OSError as error:
        raise EvaluationError(
            f"Cannot read {path}: {error.strerror}. The corpus folder must hold {', '.join(CHECKSUMS)}, "
            f"from {ADDRESS}"
        ) from error
    except NotText as error:
        raise EvaluationError(f"{path}: {error}") from error
    except ValueError as error:
        raise EvaluationError(f"{path} is not JSON ({error}). Fetch it again from {ADDRESS}") from error


def _briefing(dialogue: Mapping[str, Json]) -> Briefing:
    stated: dict[str, str | None] = {}
    turns = []
    for exchange in dialogue["dial"]:
        # Each turn's labels repeat everything said so far; only the difference is news.
        acts = (act for act in exchange["usr"]["slu"] if act["act"] == "inform")
        labels = _wishes([pair for act in acts for pair in act["slots"]])
        news = {name: value for name, value in labels.items() if (name, value) not in stated.items()}
        stated |= labels
        turns.append(HumanTurn(exchange["usr"]["transcript"].strip(), news))
    goal = dialogue["goal"]
    text = re.sub(r"^Task \d+: ", "", goal["text"])
    return Briefing(str(dialogue["dialogue_id"]), text, _wishes(goal["constraints"]), turns)


def _wishes(pairs: Sequence[Sequence[str]]) -> dict[str, str | None]:
    return {name: None if value == _ANY else value for name, value in pairs}
