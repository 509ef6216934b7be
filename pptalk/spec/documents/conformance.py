"""openapi-spec-validator, held so that a document cannot make it fetch, loop, leak or hang."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from typing import Any, NoReturn

from jsonschema.exceptions import ValidationError
from jsonschema_path import SchemaPath
from openapi_spec_validator.validation import keywords, validators

from pptalk.spec.pointers import Node, child
from pptalk.spec.problems import Problem

_MOST_ERRORS = 100
_FIX = "Correct it as the OpenAPI specification describes, or remove it."


class _NoRetrieval(dict[str, Any]):
    """Claims every URL scheme, because the library downloads those that no handler claims."""

    def __contains__(self, scheme: object) -> bool:
        return True

    def __bool__(self) -> bool:
        return True

    def __missing__(self, scheme: str) -> NoReturn:
        raise LookupError("references outside the document are never fetched")


class _Seen(set[int]):
    """The library keeps a list, which makes large documents quadratic."""

    append = set.add


class _DefaultsAlreadyChecked(keywords.KeywordValidator):
    """The repair has checked them, with a time limit on the owner's patterns."""

    def __call__(self, schema: SchemaPath, value: Any) -> Iterator[ValidationError]:
        return iter(())


class _Paths(keywords.PathsValidator):
    """The library takes extensions for paths, and for responses."""

    def __call__(self, paths: SchemaPath) -> Iterator[ValidationError]:
        for url, item in _without_extensions(paths):
            yield from self.path_validator(url, item)


class _Responses(keywords.ResponsesValidator):
    def __call__(self, responses: SchemaPath) -> Iterator[ValidationError]:
        for status, response in _without_extensions(responses):
            yield from self.response_validator(status, response)


def _without_extensions(members: SchemaPath) -> list[tuple[str, SchemaPath]]:
    return [(str(key), member) for key, member in members.items() if not str(key).startswith("x-")]


def _guarded(base: Any) -> Any:
    original: Any = base.keyword_validators["schema"]

    class Schemas(original):  # type: ignore[misc]
        def __init__(self, registry: Any) -> None:
            super().__init__(registry)
            self.visited_schema_ids, self.meta_checked_schema_ids = _Seen(), _Seen()

        def __call__(
            self, schema: SchemaPath, require_properties: bool = True, meta_checked: bool = False
        ) -> Any:
            return super().__call__(schema, False, meta_checked)

        def _collect_properties(self, schema: SchemaPath) -> set[str]:
            """Never ends on circular schemas. The repair has described every required property."""
            return set()

    replaced = {
        "paths": _Paths,
        "responses": _Responses,
        "schema": Schemas,
        "default": _DefaultsAlreadyChecked,
    }
    return type(base.__name__, (base,), {"keyword_validators": {**base.keyword_validators, **replaced}})


_VALIDATORS = {
    "3.0": _guarded(validators.OpenAPIV30SpecValidator),
    "3.1": _guarded(validators.OpenAPIV31SpecValidator),
}


def conformance_problems(document: Node) -> list[Problem]:
    path = SchemaPath.from_dict(document, handlers=_NoRetrieval(), resolved_cache_maxsize=128)
    validator = _VALIDATORS[document["openapi"][:3]](path)
    # Its own iter_errors is cached without limit, and would keep every document for good.
    structural = list(islice(validator.schema_validator.iter_errors(document), _MOST_ERRORS))
    problems = [_problem(error, child("", *error.path)) for error in structural]
    try:
        for error in () if problems else islice(validator.root_validator(path), _MOST_ERRORS):
            problems.append(_problem(error, ""))
    except RecursionError:
        message = "The schemas refer to each other in a chain too long to check."
        problems.append(
            Problem("/components", message, "Remove the operations and schemas that chat does not need.")
        )
    except Exception as error:  # it raises whatever the odd part it met happens to cause
        problems.append(Problem("", f"The document is not valid OpenAPI: {_brief(str(error))}.", _FIX))
    return problems


def _problem(error: ValidationError, pointer: str) -> Problem:
    return Problem(pointer, f"This is not valid OpenAPI: {_brief(error.message)}.", _FIX)


def _brief(message: str) -> str:
    line = message.partition("\n")[0]
    return line if len(line) <= 240 else f"{line[:100]} … {line[-120:]}"
