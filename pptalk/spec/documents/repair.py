"""Mend the harmless faults of real documents, in place, and note those that cannot be mended."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from copy import deepcopy
from itertools import islice
from urllib.parse import quote

from pptalk.spec.documents import object_repairs, schema_repairs
from pptalk.spec.documents.findings import Findings
from pptalk.spec.documents.grammar import GRAMMAR_3_0, GRAMMAR_3_1, MAPS, REFERABLE
from pptalk.spec.model import Json
from pptalk.spec.operations.endpoints import endpoints_of
from pptalk.spec.operations.leaves import LOST, inputs_of
from pptalk.spec.operations.schemas import is_number
from pptalk.spec.pointers import Node, as_object, child, follow, node_at, target_of
from pptalk.spec.problems import Problem

_UNFIT = object()
_WANTED = {"text": "text", "flag": "true or false", "number": "a number", "count": "a whole number"}
_STAND_INS: dict[str, Node] = {"response": {"description": "The reply"}, "header": {"schema": {}}}
_STAND_INS |= {"link": {"operationId": "unknown"}, "body": {"content": {}}}
_STAND_INS |= {"parameter": {"name": "unknown", "in": "query", "schema": {}}}
_ESSENTIAL = frozenset({"parameter", "[parameter", "body", "operation", "{path"})
_MOST_TRIED = 100
_MOST_COPIED = 1_000_000  # characters: copies of copies would otherwise multiply


def repair(findings: Findings) -> None:
    walk = _Walk(findings)
    walk.value(findings.document, "document", "")
    walk.follow_references()
    if not findings.problems:
        object_repairs.mend_operations(findings)
        for schema, pointer in walk.schemas:
            schema_repairs.mend_in_context(findings, schema, pointer)


class _Walk:
    def __init__(self, findings: Findings) -> None:
        self.findings = findings
        self.grammar = GRAMMAR_3_0 if findings.is_3_0 else GRAMMAR_3_1
        self.seen: dict[int, Node] = {}  # holding each object keeps its id from being reused
        self.references: list[tuple[Node, str, str]] = []
        self.schemas: list[tuple[Node, str]] = []
        self.used_paths: set[str] = set()
        self.copied = 0

    def value(self, value: Json, kind: str, pointer: str) -> Json:
        """The value made fit for its place, or _UNFIT."""
        if kind == "any":
            return value
        if kind in _WANTED:
            fit = _scalar(value, kind)
            if fit is not _UNFIT and type(fit) is not type(value):
                self.findings.warn(pointer, f"A value that must be {_WANTED[kind]} was rewritten as that.")
            return fit
        if kind[0] == "[":
            items = value if isinstance(value, list) else [value]
            made = [self._member(item, kind[1:], child(pointer, i)) for i, item in enumerate(items)]
            return [item for item in made if item is not _UNFIT]
        if kind == "schema" and isinstance(value, bool):
            keeps = not self.findings.is_3_0 or pointer.endswith("/additionalProperties")
            return value if keeps else {} if value else {"not": {}}
        value = object_repairs.spelled_out(value, kind)
        if not isinstance(value, dict):
            return _UNFIT
        if kind not in REFERABLE and isinstance(value.get("$ref"), str):
            return self._copy_in(value, kind, pointer, "A $ref stood where OpenAPI allows none")
        if kind == "path" and self._is_second_address(value):  # its operations need ids of their own
            return self._copy_in(
                value, kind, pointer, "A path's $ref led to operations that another path has"
            )
        if kind in MAPS and "$ref" not in value:
            kind = MAPS[kind]
        return self._map(value, kind[1:], pointer) if kind[0] == "{" else self._object(value, kind, pointer)

    def _member(self, item: Json, kind: str, pointer: str) -> Json:
        made = self.value(item, kind, pointer)
        if made is _UNFIT and kind in _ESSENTIAL and not isinstance(item, dict | None):
            self._refuse_shape(pointer, kind)
        elif made is _UNFIT:
            self.findings.warn(pointer, f"An entry that is not a valid {kind} was left out.")
        return made

    def _is_second_address(self, item: Node) -> bool:
        found, target = follow(self.findings.document, item, "")
        if not found or not target:
            return False
        is_taken = target.startswith("/paths/") or target in self.used_paths
        self.used_paths.add(target)
        return is_taken

    def _copy_in(self, reference: Node, kind: str, pointer: str, fault: str) -> Json:
        """Many tools follow a `$ref` wherever it stands, so people write them where OpenAPI allows none."""
        found, target = follow(self.findings.document, reference, pointer)
        text = json.dumps(found)
        self.copied += len(text)
        if not found or "$ref" in found or pointer.startswith(f"{target}/") or self.copied > _MOST_COPIED:
            self._refuse_reference(reference["$ref"], pointer)
            return {}
        self.findings.warn(child(pointer, "$ref"), f"{fault}, so what it points to was copied in.")
        return self.value(json.loads(text), kind, pointer)

    def _refuse_reference(self, written: Json, pointer: str) -> None:
        if str(written).startswith("#"):
            fault, fix = "stands where OpenAPI allows none", "Copy what it points to into this place."
        else:
            fault = "points outside this document, and is never fetched"
            fix = "Copy what it points to into components, or bundle the files into one."
        self.findings.refuse(child(pointer, "$ref"), f'The $ref "{str(written)[:200]}" {fault}.', fix)

    def _refuse_shape(self, pointer: str, kind: str) -> None:
        message = f"This must be an object that describes the {kind.lstrip('[{')}."
        self.findings.refuse(pointer, message, "Write it as keys and values, and check its indentation.")

    def _map(self, members: Node, kind: str, pointer: str) -> Node:
        takes_extensions = pointer == "/paths" or (
            kind == "response" and not pointer.startswith("/components/r")
        )
        for name in list(members):
            if not (takes_extensions and name.startswith("x-")):
                members[name] = self._member(members[name], kind, child(pointer, name))
                if members[name] is _UNFIT:
                    del members[name]
        return members

    def _object(self, node: Node, kind: str, pointer: str) -> Json:
        if id(node) in self.seen:
            return node
        self.seen[id(node)] = node
        is_reference = kind in REFERABLE and "$ref" in node
        if is_reference:
            self.references.append((node, kind, pointer))
            if kind not in ("schema", "path"):
                return node
        if kind == "schema":
            schema_repairs.mend(self.findings, node, pointer)
            self.schemas.append((node, pointer))
        else:
            object_repairs.prepare(self.findings, node, kind, pointer)
        keys = self.grammar.get(kind, {})
        for key in list(node):
            if key in keys:
                self._key(node, key, keys[key], pointer)
            elif not (key.startswith("x-") or (is_reference and key == "$ref")):
                self._unknown(node, key, kind, pointer)
        if kind == "schema":
            schema_repairs.tidy(self.findings, node, pointer)
        return node if object_repairs.complete(self.findings, node, kind, pointer) else _UNFIT

    def _key(self, node: Node, key: str, kind: str, pointer: str) -> None:
        if kind == "text" and isinstance(node[key], str):
            return
        if node[key] is None and kind != "any":
            del node[key]
            self.findings.warn(child(pointer, key), f'An empty "{key}" was left out.')
        elif (made := self.value(node[key], kind, child(pointer, key))) is not _UNFIT:
            node[key] = made
        elif kind in _ESSENTIAL and key != "webhooks":
            self._refuse_shape(child(pointer, key), kind)
        else:
            self.findings.set_aside(
                node, key, pointer, f"is not {_WANTED.get(kind, 'as OpenAPI defines it')}"
            )

    def _unknown(self, node: Node, key: str, kind: str, pointer: str) -> None:
        # JSON Schema lets any keyword through, but $id and its kin would change where a $ref leads.
        if kind != "schema" or self.findings.is_3_0 or key.startswith("$") or key == "dependencies":
            self.findings.set_aside(node, key, pointer, "is not a key that OpenAPI has in this place")

    def follow_references(self) -> None:
        document = self.findings.document
        anchors = {f"#{s['$anchor']}": pointer for s, pointer in self.schemas if "$anchor" in s}
        local = []
        for node, kind, pointer in self.references:  # it grows as targets in odd places are walked
            written = node["$ref"]
            if not isinstance(written, str) or not written.startswith("#"):
                self._refuse_reference(written, pointer)
                continue
            target = anchors.get(written) or self._relocated(target_of(node) or "/" + written[1:], kind)
            if target != target_of(node):
                node["$ref"] = "#" + quote(target, safe="/~$@:+,;=")
            found = node_at(document, target)
            if isinstance(found, dict) and id(found) not in self.seen:
                self.value(found, kind, target)
            local.append((node, kind, pointer))
        self._stand_in_for([reference for reference in local if self._is_broken(reference[0])])
        for schema, _ in self.schemas:
            mapping = as_object(as_object(schema.get("discriminator")).get("mapping"))
            for name, written in mapping.items():
                if (mapped := target_of({"$ref": written})) and node_at(document, mapped) is None:
                    mapping[name] = "#" + self._relocated(mapped, "schema")

    def _stand_in_for(self, broken: list[tuple[Node, str, str]]) -> None:
        """Only the operations that need what is lost are left out. If that is all of them, nothing works."""
        findings, document = self.findings, self.findings.document
        in_requests = {id(node) for node in _request_parts(document)} if broken else set()
        fix = "Add what is missing under components, or correct the name."
        needed = []
        for node, kind, pointer in broken:
            written = node["$ref"][:200]
            node.clear()
            node.update(deepcopy(_STAND_INS.get(kind, {})))
            problem = Problem(child(pointer, "$ref"), f'The $ref "{written}" leads to nothing.', fix)
            if id(node) in in_requests:
                node[LOST] = written
                needed.append(problem)
            else:
                findings.warn(
                    problem.pointer, f"{problem.message} No request needs it, so it is ignored.", fix
                )
        if needed:
            endpoints = islice(endpoints_of(document), _MOST_TRIED)
            any_works = any(not inputs_of(document, endpoint).obstacle for endpoint in endpoints)
            (findings.warnings if any_works else findings.problems).extend(needed)

    def _is_broken(self, node: Node) -> bool:
        end, pointer = follow(self.findings.document, node, "")
        found = node_at(self.findings.document, pointer)
        return found is not end and not (isinstance(found, bool) and not self.findings.is_3_0)

    def _relocated(self, target: str, kind: str) -> str:
        """Where a target is now that parts have been moved, by the upgrade from Swagger and then by us."""
        document, moves = self.findings.document, self.findings.moves
        for _ in range(4):
            if node_at(document, target) is not None:
                return target
            ends = (len(target), *(found.start() for found in reversed(list(re.finditer("/", target)))))
            moved = next((end for end in ends if moves.get(target[:end], target[:end]) != target[:end]), None)
            if moved is None:
                break
            target = moves[target[:moved]] + target[moved:]
        namesake = "/components/schemas/" + target.rpartition("/")[2]
        is_lost = kind == "schema" and node_at(document, target) is None
        return namesake if is_lost and node_at(document, namesake) is not None else target


def _scalar(value: Json, kind: str) -> Json:
    if kind == "text":
        if isinstance(value, bool):
            return str(value).lower()
        return _UNFIT if isinstance(value, dict | list) else "" if value is None else str(value)
    if kind == "flag":
        return {"true": True, "yes": True, "false": False, "no": False}.get(str(value).lower(), _UNFIT)
    if isinstance(value, str) and re.fullmatch(r"-?\d{1,18}(\.\d{1,18})?", value):
        value = float(value) if "." in value else int(value)
    if not is_number(value) or (kind == "count" and (value < 0 or value != int(value))):
        return _UNFIT
    return int(value) if kind == "count" else value


def _request_parts(document: Node) -> Iterator[Node]:
    """Every object that a request is built from."""
    waiting: list[tuple[Json, bool]] = [(document.get("paths"), True)]
    seen = set()
    while waiting:
        node, holds_names = waiting.pop()
        if isinstance(node, list):
            waiting += [(item, False) for item in node]
        elif isinstance(node, dict) and id(node) not in seen:
            seen.add(id(node))
            yield node
            if target := target_of(node):
                waiting.append((node_at(document, target), False))
            waiting += [
                (item, key == "properties" and not holds_names)
                for key, item in node.items()
                if holds_names
                or not (key in ("responses", "callbacks", "examples", "example") or key[:2] == "x-")
            ]
