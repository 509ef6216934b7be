"""What is wrong with a document, where, and how to mend it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import asdict, dataclass


@dataclass(frozen=True, slots=True)
class Problem:
    pointer: str  # a JSON Pointer into the document; empty for the whole of it
    message: str
    fix: str = ""

    def __str__(self) -> str:
        place = f" (at {self.pointer})" if self.pointer else ""
        return f"{self.message}{place}" + (f"\nFix: {self.fix}" if self.fix else "")

    def as_json(self) -> dict[str, str]:
        return asdict(self)


class SpecError(ValueError):
    """The document cannot be used, for all of these reasons."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = list(problems)
        super().__init__("\n".join(map(str, self.problems)))

    @property
    def summary(self) -> str:
        """The first problem with its fix, and how many others there are."""
        first, others = self.problems[0], len(self.problems) - 1
        more = f" ({others} more {'problem' if others == 1 else 'problems'} listed.)" if others else ""
        return f"{first.message} {first.fix}".strip() + more


def refusal(message: str, fix: str, pointer: str = "") -> SpecError:
    return SpecError([Problem(pointer, message, fix)])
