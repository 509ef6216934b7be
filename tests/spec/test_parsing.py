import codecs
import json

import pytest

from pptalk.spec.documents.parsing import MAX_BYTES, as_yaml, copy_document, parse_document
from pptalk.spec.problems import SpecError

CAFE = {"info": {"title": "Café // Olé, ]"}, "tags": ["a", "b"]}
AS_JSON = json.dumps(CAFE, ensure_ascii=False, indent=1)
AS_YAML = 'info:\n  title: "Café // Olé, ]"\ntags: [a, b]\n'


@pytest.mark.parametrize("text", [AS_JSON, AS_YAML])
@pytest.mark.parametrize(
    "save",
    [
        lambda text: text,
        lambda text: "\ufeff" + text,
        lambda text: codecs.BOM_UTF8 + text.encode(),
        lambda text: f"```yaml\n{text}\n```\n",
        lambda text: text.replace("\n  ", "\n\xa0\xa0").replace(": ", ":\xa0"),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
        lambda text: text.encode("utf-32"),
        lambda text: text.replace("\n", "\r\n").encode(),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(text, save):
    assert parse_document(save(text)) == CAFE


def test_trailing_commas_and_comments_in_json_are_forgiven_outside_strings():
    text = '// mine\n{"info": {"title": "Café // Olé, ]",}, /* two */ "tags": ["a", "b",\n],}'
    assert parse_document(text) == CAFE


def test_yaml_is_read_as_version_1_2_and_written_back_the_same():
    parsed = parse_document("on: no\nat: 07:45\nday: 2032-02-29\nzip: 01234\n404: 1.5\nyes: true\nbig: '1e3'")
    assert parsed == {
        **{"on": "no", "at": "07:45", "day": "2032-02-29", "zip": "01234"},
        **{"404": 1.5, "yes": True, "big": "1e3"},
    }
    assert parse_document(as_yaml(parsed)) == parsed


def test_what_an_alias_repeats_can_be_edited_apart():
    parsed = parse_document("a: &shared {type: string}\nb: *shared\nc: {<<: *shared, format: date}")
    parsed["a"]["x-label"] = "mine"
    assert (parsed["b"], parsed["c"]) == ({"type": "string"}, {"type": "string", "format": "date"})


def _alias_bomb():
    lines = [f"l{n}: &l{n} [{', '.join([f'*l{n - 1}'] * 9)}]" for n in range(1, 12)]
    return "\n".join(["l0: &l0 [x]", *lines])


REFUSED = {
    "empty": " \n",
    "web page": "<!doctype html><title>Docs</title>",
    "not a text file": b"PK\x03\x04...",
    "Line 2 is not UTF-8": AS_YAML.encode("cp1252"),
    "no keys such as": "[1, 2]",
    "line 2, column 10": '{\n  "a": 1 "b": 2}',
    "YAML breaks at line 3": "a:\n  b: 1\n c: 2",
    "line 2, which is indented with a tab": "a:\r\n\tb: 1",
    "2 YAML documents": "a: 1\n---\nb: 2",
    "YAML breaks": "a: !!python/object/apply:os.getcwd []",
    "aliases expand": _alias_bomb(),
    "holds itself": "a: &a [*a]",
    "100 levels deep": "a: " + "[" * 200_000,
    "levels deep": '{"a":' * 100_000,
    "limit of 10 MB": b" " * (MAX_BYTES + 1),
    "larger than": f"a: &a {'x' * 200_000}\nb: [{', '.join(['*a'] * 100)}]",
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_file_that_cannot_be_read_is_refused_with_its_cause_and_a_fix(cause):
    with pytest.raises(SpecError, match=cause) as refusal:
        parse_document(REFUSED[cause])
    assert refusal.value.problems[0].fix


def test_a_copy_holds_only_what_json_can_carry():
    assert copy_document({200: (float("inf"), "\ud83d")}) == {"200": ["inf", "\ufffd"]}


def test_valid_yaml_that_libyaml_refuses_is_read():
    assert parse_document("a: |-\n  \t\n  text\nb: no") == {"a": "\t\ntext", "b": "no"}
    assert parse_document('a: "\\ud83d\\ude00"') == {"a": "😀"}
    assert parse_document("a: |\n  one\u2028two") == {"a": "one two"}
