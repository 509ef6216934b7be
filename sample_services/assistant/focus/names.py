"""How people are addressed."""

from __future__ import annotations

import re
from collections.abc import Iterable

_TITLE = re.compile(r"(?:dr|prof|professor|mr|mrs|ms|mx|miss|aunt|auntie|uncle)\.?", re.IGNORECASE)
# "Will you come?" and "in May" name nobody.
_BEFORE_A_MONTH = r"(?<!\bin )(?<!\bof )(?<!\bnext )(?<!\d )"
_AFTER_A_VERB = r"(?! (?:i|you|we|he|she|it|they|the|there|be|anyone|someone|everyone|\d+)\b)"
_ALSO_WORDS = frozenset(
    {"will", "may", "mark", "bill", "april", "june", "hope", "pat", "sue", "rob", "chase"}
)


def greeting_name(name: str) -> str:
    """ "Amir" for Amir Haddad, "Dr Okafor" for Dr Helen Okafor, and nothing for a phone number."""
    words = re.findall(r"[^\W\d_][\w'’.-]*", name)
    if not words or re.search(r"[\d@]", name):
        return ""
    return f"{words[0]} {words[-1]}" if len(words) > 1 and _TITLE.fullmatch(words[0]) else str(words[0])


def is_named(text: str, names: Iterable[str]) -> bool:
    return any(re.search(pattern, text, re.IGNORECASE) for name in names for pattern in _patterns(name))


def _patterns(name: str) -> Iterable[str]:
    words = name.split()
    given = [word for word in words if not _TITLE.fullmatch(word)][:1]
    forms = {name, greeting_name(name), *(given if greeting_name(name) else ())}
    for form in filter(None, forms):
        pattern = rf"(?<!\w){re.escape(form)}(?![\w'’])"
        if form.casefold() in _ALSO_WORDS:
            yield rf"@{pattern}|{_BEFORE_A_MONTH}(?-i:(?=[A-Z])){pattern}{_AFTER_A_VERB}"
        else:
            yield pattern
