"""How long conversion takes beside parsing and validating, and whether registering grows with the registry.

python -m benchmarks.conversion FILE [--services 11000]
"""

from __future__ import annotations

import json
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import click
from openapi_spec_validator import validate

from oas_converter.conversion import convert
from pptalk.spec.documents.parsing import parse_document
from pptalk.spec.operations.reading import read_service
from pptalk.store.sqlite import SqliteStore
from pptalk.web.access import Principal
from pptalk_registry.registry import Registry
from sample_services.sample import load_document

_BATCH = 100


def _seconds(work: Callable[[], object]) -> float:
    """Processor time, which other programs on the machine disturb less than they do the clock."""
    started = time.process_time()
    work()
    return time.process_time() - started


def _conversion(text: bytes) -> dict[str, float]:
    pairs = [
        (_seconds(lambda: validate(parse_document(text))), _seconds(lambda: convert(text))) for _ in range(3)
    ]
    baseline, converting = (statistics.median(column) for column in zip(*pairs, strict=True))
    return {"parse_and_validate_s": baseline, "convert_s": converting, "convert_ratio": converting / baseline}


def _registration(services: int) -> dict[str, float]:
    sample = load_document("alba-taxis")
    with tempfile.TemporaryDirectory() as folder:
        store = SqliteStore(Path(folder, "pptalk.sqlite3"))
        registry = Registry(store)

        def register(number: int) -> float:
            document = sample | {"info": sample["info"] | {"title": f"Firm {number}"}}
            return _seconds(lambda: registry.create(document, by=Principal(f"owner-{number}")))

        times = [register(number) for number in range(services + _BATCH)]
        store.close()
    early, late = statistics.median(times[10 : 10 + _BATCH]), statistics.median(times[-_BATCH:])
    reading = statistics.median(_seconds(lambda: read_service(sample)) for _ in range(_BATCH))
    return {
        "register_early_ms": 1000 * early,
        "register_late_ms": 1000 * late,
        "register_ratio": late / early,
        "read_ms": 1000 * reading,
    }


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--services", default=11_000, type=click.IntRange(_BATCH), show_default=True)
def main(file: Path, services: int) -> None:
    """FILE is a large, valid OpenAPI document."""
    figures = _conversion(file.read_bytes()) | _registration(services)
    click.echo(json.dumps({name: round(figure, 2) for name, figure in figures.items()}))


if __name__ == "__main__":
    main()
