"""Seal-Tools and BFCL's non-live sets: many schemas, each with a request or two."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

from pptalk.spec.model import Json
from pptalk.spec.operations.reading import read_service
from training.decider.labelled import Line, Town
from training.decider.notation import document
from training.decider.public.files import json_members
from training.decider.public.labels import line
from training.decider.public.tool_calls import KEY, Tool, request, stems, tool

# The training archive holds Seal-Tools' own dev and test files. The dev file stays unread.
_FILES = r"seal-tools/(tool|test_\w+)\.jsonl|BFCL_v4_(irrelevance|multiple|simple_python)\.json"
_SEAL_REQUESTS, _ALONE = 800, 120
_GOES_ON = re.compile(
    r"(?i)\b(then|finally|lastly|next|also|addition\w*|after\w*|once|first\w*|that|this|it)\b"
)


@dataclass(frozen=True, slots=True)
class _Case:
    line: Line
    tools: Sequence[Tool]  # the one that is called first, then those that the corpus offers beside it


def towns(data: Path, chance: Random) -> Iterator[Town]:
    files = {
        name.split("/", 2)[2].removesuffix(".json").replace("BFCL_v4_", ""): rows
        for name, rows in json_members(data / "tools/train.tar.xz", _FILES)
    }
    simple, multiple = (list(_bfcl(files, name)) for name in ("simple_python", "multiple"))
    chance.shuffle(simple)
    # As many lone operations serve their request as do not, or being alone would give the answer away.
    for number, case in enumerate(simple[:_ALONE]):
        yield _town(f"alone-{number}", "", case.tools, [case.line])
    for row in chance.sample(files["irrelevance"], _ALONE):
        offered = [_function(function) for function in row["function"]]
        yield _town(row["id"], "", offered, [_unserved(row["question"][0][-1]["content"])])
    yield from _businesses("bfcl", "", simple[_ALONE:] + multiple, chance)
    for trade, cases in _seal(files, chance).items():
        yield from _businesses(re.sub(r"\W+", "-", f"seal {trade.lower()}"), trade, cases, chance)


def _function(function: Json) -> Tool:
    schema = function["parameters"]
    return tool(function["name"], function["description"], schema["properties"], schema.get("required", ()))


def _bfcl(files: Mapping[str, Json], name: str) -> Iterator[_Case]:
    for row, answer in zip(files[name], files[f"possible_answer/{name}"], strict=True):
        ((called, arguments),) = answer["ground_truth"][0].items()
        offered = [_function(one) for one in sorted(row["function"], key=lambda one: one["name"] != called)]
        if said := request(row["question"][0][-1]["content"], offered[0], arguments):
            yield _Case(said, offered)


def _seal(files: Mapping[str, Json], chance: Random) -> dict[str, list[_Case]]:
    written = {row["api_name"]: row for row in files["tool.jsonl"]}
    whole: list[tuple[str, _Case]] = []
    parts: list[tuple[str, _Case]] = []
    for row in files["test_in_domain.jsonl"] + files["test_out_domain.jsonl"]:
        for call in row["calling"]:
            one = written[call["api"]]
            called = tool(one["api_name"], one["api_description"], one["parameters"], one["required"])
            is_whole = len(row["calling"]) == 1
            text = row["query"] if is_whole else _sentence(row, call, called)
            # Its generator fills fields of any meaning with an IP address.
            arguments = {key: [value] for key, value in call["parameters"].items()}
            if text and "192.168." not in text and (said := request(text, called, arguments)):
                (whole if is_whole else parts).append((one["field"].partition("/")[0], _Case(said, [called])))
    by_trade = defaultdict(list)
    for trade, case in (whole + chance.sample(parts, len(parts)))[:_SEAL_REQUESTS]:
        by_trade[trade].append(case)
    return by_trade


def _sentence(row: Json, call: Json, called: Tool) -> str:
    """The sentence of a longer request that asks for this call and no other."""
    values = [str(value) for value in call["parameters"].values()]
    others = [other for other in row["calling"] if other is not call]
    foreign = [str(value) for other in others for value in other["parameters"].values()]
    sentence: str
    for sentence in re.split(r"(?<=[.?!]) +(?=[A-Z])", row["query"]):
        sentence = re.sub(r"^(Then|Finally|Lastly|Next|Also|Additionally|First|After that),? ", "", sentence)
        words = stems(sentence)
        if (
            values
            and all(value in sentence for value in values)
            and len(called.named & words) >= max(len(called.named) - 1, 1)
            and not any(value in sentence for value in foreign)
            and not any(stems(other["api"]) - called.named & words for other in others)
            and not sentence.startswith(("The ", "My "))
            and not _GOES_ON.search(sentence)
        ):
            return sentence
    return ""


def _businesses(name: str, trade: str, cases: Sequence[_Case], chance: Random) -> Iterator[Town]:
    """Gathers the most closely related operations, short of any that could stand in for another."""
    waiting, number = chance.sample(cases, len(cases)), 0
    while waiting:
        first, size = waiting.pop(), chance.randint(3, 10)
        tools, lines = list(first.tools), [first.line]
        for case in sorted(waiting, key=lambda case: -len(case.tools[0].described & tools[0].described)):
            is_apart = not any(new.may_replace(old) for new in case.tools for old in tools)
            if is_apart and len(tools) + len(case.tools) <= size:
                tools += case.tools
                lines.append(case.line)
                waiting.remove(case)
            elif case.tools == first.tools and case.line.text not in [said.text for said in lines]:
                lines.append(case.line)
                waiting.remove(case)
        left_out = [
            case.line.text
            for case in chance.sample(cases, min(len(cases), 30))
            if not any(
                case.tools[0].may_replace(one) or len(stems(case.line.text) & one.named) > 1 for one in tools
            )
        ]
        lines += map(_unserved, left_out[: (len(lines) + 1) // 3])
        yield _town(f"{name}-{number}", trade, chance.sample(tools, len(tools)), lines)
        number += 1


def _unserved(text: str) -> Line:
    return line("-", text, acts=["request"], unknown=["inform"])


def _town(name: str, trade: str, tools: Sequence[Tool], lines: Sequence[Line]) -> Town:
    operations = {one.id: {"summary": one.summary, "fields": one.fields} for one in tools}
    written = document({"title": f"{trade or 'Handy'} Services", "domain": trade, "operations": operations})
    read = read_service(written).operations
    # The platform fills some fields itself, such as keys and passwords, and no message can give them.
    usable = [
        [said]
        for said in lines
        if not any(read[said.operations[0].partition(".")[2]].fields[m.target].internal for m in said.marks)
    ]
    return Town(f"tools/{name}", {KEY: written}, usable)
