"""The lines of an order, as a person would write them."""

from __future__ import annotations

from collections.abc import Mapping

from chatbot.dialogue.lines import Columns, Line, is_a_list
from chatbot.wording.draft import Draft
from chatbot.wording.phrases import shown, spaced
from pptalk.spec.model import Field, Json, Kind


def lines_in(fields: Mapping[str, Field], values: Mapping[str, Json], draft: Draft) -> list[str]:
    rows = dict.fromkeys(field.row for field in fields.values() if field.row and not field.internal)
    lists = (Columns.of(row, fields) for row in rows)
    return [line_text(line, columns, draft) for columns in lists for line in columns.lines(values)]


def line_text(line: Line, columns: Columns, draft: Draft) -> str:
    head, count = columns.head, columns.quantity
    name = shown(head, line[head.name], draft.today) if head.name in line else f"({head.label} to come)"
    is_counted = count is not None and (count.name in line or not count.required)
    others = (f for f in columns.fields if f.name in line and f is not head and f is not count)
    return ", ".join(
        [f"{line.get(count.name, 1)} × {name}" if count and is_counted else name]
        + [_detail(field, line[field.name], columns, draft) for field in others]
    )


def basket(fields: Mapping[str, Field], values: Mapping[str, Json], draft: Draft) -> None:
    lines = lines_in(fields, values, draft)
    text = "So far:" + "".join(f"\n- {line}" for line in lines) + "\n" if lines else "The order is now empty."
    draft.show(text, "basket", "So far" if lines else text, {}, items=lines)


def _detail(field: Field, value: Json, columns: Columns, draft: Draft) -> str:
    name, said = spaced(field.name.rpartition(".")[2]), shown(field, value, draft.today)
    if field.kind is Kind.BOOLEAN:
        return name if value else f"not {name}"
    if is_a_list(field):
        return f"{'without' if field is columns.left_out else 'with'} {said}"
    speaks_for_itself = field.kind is Kind.CHOICE and (name in ("size", "type") or name in said)
    return said if speaks_for_itself else f"{name}: {said}"
