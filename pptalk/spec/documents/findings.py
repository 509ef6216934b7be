"""What a repair has noticed so far."""

from __future__ import annotations

from dataclasses import dataclass, field

from pptalk.spec.pointers import Node, child
from pptalk.spec.problems import Problem


@dataclass(slots=True)
class Findings:
    document: Node
    is_3_0: bool
    moves: dict[str, str] = field(default_factory=dict)  # old pointer: new pointer
    warnings: list[Problem] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    def warn(self, pointer: str, message: str, fix: str = "") -> None:
        self.warnings.append(Problem(pointer, message, fix))

    def refuse(self, pointer: str, message: str, fix: str) -> None:
        self.problems.append(Problem(pointer, message, fix))

    def set_aside(self, node: Node, key: str, pointer: str, why: str, fix: str = "") -> None:
        """Turn a key into an extension: the document becomes valid, and nothing in it is lost."""
        # Under its plain x- name, "examples" would be read as one of our own keys.
        aside = f"x-original-{key.lstrip('$')}"
        node[aside] = node.pop(key)
        self.moves[child(pointer, key)] = child(pointer, aside)
        self.warn(child(pointer, key), f'"{key}" {why}, so it is ignored and kept as "{aside}".', fix)
