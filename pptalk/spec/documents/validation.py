"""From a document as it arrived to valid OpenAPI 3, or to every reason why that cannot be."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass, replace

from pptalk.spec.documents.conformance import conformance_problems
from pptalk.spec.documents.extensions import MAX_NAME_LENGTH, check_extensions, check_extent
from pptalk.spec.documents.findings import Findings
from pptalk.spec.documents.parsing import copy_document, parse_document
from pptalk.spec.documents.repair import repair
from pptalk.spec.documents.swagger import upgrade
from pptalk.spec.documents.volume import check_volume, weight_of
from pptalk.spec.pointers import Node, as_object, as_text
from pptalk.spec.problems import Problem, SpecError, refusal

UNTITLED = "Unnamed business"
_NAME_IT = "Set info.title to the name by which customers know the business."
_MOST_REPORTED = 200


@dataclass(frozen=True, slots=True)
class Validated:
    document: Node  # a repaired copy
    warnings: list[Problem]
    weight: int = 0  # see pptalk.spec.documents.volume


def validate_document(source: Node | str | bytes) -> Validated:
    """Raises SpecError with every problem found. The source is never changed."""
    return judged(mended(source))


def mended(source: Node | str | bytes, *, may_name: bool = False) -> Findings:
    """The first half of `validate_document`, for a caller that edits the document before it is judged.

    With `may_name`, a document that has no title is given one.
    """
    document = parse_document(source) if isinstance(source, str | bytes) else copy_document(source)
    findings = _as_version_3(document)
    info = as_object(findings.document.get("info"))
    title = as_text(str(info["title"])) if isinstance(info.get("title"), str | int | float) else ""
    if may_name and not title:
        findings.document["info"] = info | {"title": UNTITLED}
        findings.warn("/info/title", f'The document has no title, so it is called "{UNTITLED}".', _NAME_IT)
    elif not 0 < len(title) <= MAX_NAME_LENGTH:
        message = (
            f"The title is longer than {MAX_NAME_LENGTH} characters."
            if title
            else "The document has no title."
        )
        findings.refuse("/info/title", message, _NAME_IT)
    try:
        repair(findings)
    except RecursionError:
        findings.refuse("", "The schemas are nested too deeply to check.", "Simplify the deepest ones.")
    is_readable = all(problem.pointer.endswith(("/$ref", "/title")) for problem in findings.problems)
    if is_readable and check_extent(findings) and findings.problems:
        check_extensions(findings)  # so that the owner hears of every problem at once
    if findings.problems:
        raise _error(findings)
    return findings


def judged(findings: Findings) -> Validated:
    operations = check_extensions(findings)
    check_volume(findings, operations)
    findings.problems += conformance_problems(findings.document)
    if findings.problems:
        raise _error(findings)
    return Validated(findings.document, _grouped(findings.warnings), weight_of(operations))


def _error(findings: Findings) -> SpecError:
    return SpecError(list(dict.fromkeys(findings.problems))[:_MOST_REPORTED])


def _as_version_3(document: Node) -> Findings:
    if "openapi" not in document and str(document.get("swagger", "")).startswith("2"):
        upgraded, moves = upgrade(document)
        findings = Findings(upgraded, True, moves)
        findings.warn("/swagger", "The document was Swagger 2.0, and was rewritten as OpenAPI 3.0.")
        return findings
    written = str(document.get("openapi", document.get("swagger", ""))).strip()
    version = re.fullmatch(r"3(?:\.([012]))?(\.\d+)?(?:-.*)?", written)
    if not version:
        raise _unknown_version(document, written)
    minor = version[1] or "0"
    findings = Findings(document, minor == "0")
    exact = f"3.{minor}{(version[2] or '.0')[:2]}" if minor != "2" else "3.1.0"
    if document.get("openapi") != exact:
        document["openapi"] = exact
        findings.warn("/openapi", f'The version "{written}" is read as {exact}.')
    return findings


def _unknown_version(document: Node, written: str) -> SpecError:
    if written:
        message = f'The version "{written[:20]}" is not one that PPTalk reads.'
        return refusal(message, "Give Swagger 2.0, or OpenAPI 3.0 or 3.1.", "/openapi")
    if "item" in document and "info" in document:
        return refusal("This is a Postman collection, not an OpenAPI document.", "Export it as OpenAPI 3.")
    message = 'This is not an OpenAPI document: it has no "openapi" or "swagger" key.'
    return refusal(message, 'Give the OpenAPI file itself, or add "openapi": "3.0.3" at the top.', "/openapi")


def _grouped(warnings: list[Problem]) -> list[Problem]:
    """One warning for each kind of fault, at its first place. Those with something to do come first."""
    warnings = list(dict.fromkeys(warnings))
    counts = Counter(warning.message for warning in warnings)
    firsts = {warning.message: warning for warning in reversed(warnings)}
    grouped = [
        replace(firsts[message], message=f"{message} ({count} places)") if count > 1 else firsts[message]
        for message, count in counts.items()
    ]
    return sorted(grouped, key=lambda warning: not warning.fix)[:_MOST_REPORTED]
