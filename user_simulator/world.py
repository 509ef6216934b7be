"""The businesses that compete for a simulated user, and which of them meet a set of wishes."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path

from pptalk.spec.documents.parsing import parse_document
from pptalk.spec.model import Field, Json, Operation, Service
from pptalk.spec.operations.reading import read_service
from pptalk.spec.problems import SpecError
from user_simulator.equality import same
from user_simulator.errors import EvaluationError

_SPEC_SUFFIXES = {".yaml", ".yml", ".json"}


class World:
    def __init__(self, name: str, documents: Sequence[Mapping[str, Json]]) -> None:
        self.name = name
        self.documents = documents
        self.responses: Mapping[str, Mapping[str, Json]] = {}  # by operation id: a `status` and a `body`
        self.services = [
            read_service(dict(document), id=str(index)) for index, document in enumerate(documents)
        ]
        self.operations = [each for service in self.services for each in service.operations.values()]

    @cached_property
    def intents(self) -> list[str]:
        return sorted({operation.intent for operation in self.operations if operation.chat})

    def task(self, intent: str) -> Task:
        offers = [
            (service, operation)
            for service in self.services
            for operation in service.operations.values()
            if operation.intent == intent and operation.chat
        ]
        return Task(offers)


class Task:
    """One intent, across every business that offers it."""

    def __init__(self, offers: Sequence[tuple[Service, Operation]]) -> None:
        self.offers = offers
        self.variants: dict[str, list[Field]] = {}  # each business's own version of a field, by name
        for _, operation in offers:
            for field in operation.fields.values():
                if not field.internal:
                    self.variants.setdefault(field.name, []).append(field)
        self.fields = {name: fields[0] for name, fields in self.variants.items()}
        self.tags = {tag.name: tag for service, _ in offers for tag in service.tags}
        # The discriminative fields, each with every value that some business has.
        self.offered = {
            name: list(dict.fromkeys(value for field in fields for value in field.offered))
            for name, fields in self.variants.items()
            if any(field.offered for field in fields)
        }

    def meeting(self, values: Mapping[str, Json], tags: Collection[str]) -> list[tuple[Service, Operation]]:
        """The businesses that have every wanted tag and every discriminative value. None means any."""
        wishes = {name: value for name, value in values.items() if name in self.offered and value is not None}
        return [
            (service, operation)
            for service, operation in self.offers
            if set(tags) <= {tag.name for tag in service.tags}
            and all(_has(operation.fields.get(name), value) for name, value in wishes.items())
        ]


def _has(field: Field | None, wish: Json) -> bool:
    # A business that takes the field without an x-value leaves the choice to its customer.
    return field is not None and any(
        same(field.kind, wish, v) for v in field.offered or field.options or [wish]
    )


def read_specs(paths: Iterable[Path]) -> list[Mapping[str, Json]]:
    """The PPTalk documents in these files and folders."""
    documents = []
    for path in paths:
        files = sorted(p for p in path.iterdir() if p.suffix in _SPEC_SUFFIXES) if path.is_dir() else [path]
        if not files:
            raise EvaluationError(f"{path} holds no .yaml or .json file. Put the PPTalk documents there.")
        documents += [_read_spec(file) for file in files]
    return documents


def _read_spec(file: Path) -> Mapping[str, Json]:
    try:
        document = parse_document(file.read_bytes())
    except OSError as error:
        raise EvaluationError(f"Cannot read the spec {file}: {error.strerror}. Check `specs`.") from error
    except SpecError as error:
        raise EvaluationError(f"{file}: {error}") from error
    if "openapi" not in document:
        raise EvaluationError(f"{file} is not an OpenAPI 3 document. Try `pptalk convert {file}`.")
    return document
