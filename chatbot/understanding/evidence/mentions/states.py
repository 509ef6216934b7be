"""Verbs that give a state or an action."""

from __future__ import annotations

from functools import lru_cache

from chatbot.understanding.spans import chunks_in
from chatbot.understanding.values.mention import Mention
from chatbot.understanding.values.negation import is_negated
from pptalk.spec.model import Field, Json, Kind
from pptalk.spec.words import root, split_name

_ALIKE = (
    "add create insert append new",
    "delete remove erase drop discard",
    "update edit change modify rename",
    "complete finish done tick",
    "close resolve solve",
    "start begin launch",
    "stop halt",
    "get show view read fetch retrieve",
    "enable activate",
    "disable deactivate",
    "accept approve",
    "reject decline deny",
)
# Words that give a yes-or-no field, by a word of its name: those for yes, then those for no.
_FLAGS = {
    "private": ("hide hidden secret", "public"),
    "public": ("publish", "private hide hidden"),
    "visible": ("show unhide", "hide hidden invisible"),
    "hidden": ("hide", "visible"),
    "active": ("activate reactivate enable resume", "deactivate inactive disable suspend pause"),
    "enabled": ("activate", "disable deactivate off"),
    "disabled": ("deactivate", "enable activate"),
    "done": ("finish complete tick", "reopen open outstanding"),
    "completed": ("finish done tick", "reopen open outstanding incomplete"),
    "archived": ("", "restore"),
}


def states_named(field: Field, text: str) -> list[Mention[Json]]:
    """ "Reopen" gives the state `open`, and "unarchive" says no to `archived`."""
    meanings = _verbs_for(field.name.rpartition(".")[2], field.options if field.kind is Kind.CHOICE else None)
    found = [
        (c, meanings[own]) for c in chunks_in(text) if not c.is_quoted and (own := root(c.plain)) in meanings
    ]
    return [
        Mention(c.start, c.end, value != is_negated(text, c.start) if field.kind is Kind.BOOLEAN else value)
        for c, value in found
    ]


@lru_cache(maxsize=4096)
def _verbs_for(name: str, options: tuple[Json, ...] | None) -> dict[str, Json]:
    if options is not None:
        roots = {root(option.casefold()): option for option in options if isinstance(option, str)}
        kin = ((verbs, [o for own, o in roots.items() if own in verbs]) for verbs in map(_roots, _ALIKE))
        alike = {verb: own[0] for verbs, own in kin if len(own) == 1 for verb in verbs}
        return {**alike, **{f"re{own}": option for own, option in roots.items()}, **roots}
    own = [word for word in split_name(name) if word not in ("is", "has")]
    if len(own) != 1:
        return {}
    yes, no = _FLAGS.get(own[0], ("", ""))
    found: dict[str, Json] = {root(word): True for word in (own[0], *yes.split())}
    return found | {root(word): False for word in (f"un{own[0]}", *no.split())}


def _roots(words: str) -> set[str]:
    return set(map(root, words.split()))
