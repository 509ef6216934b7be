"""What the candidates of one job have in common, and what tells them apart."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from operator import or_

from chatbot.catalogue.differences import Bearer, Differences, is_shared
from chatbot.catalogue.group import Group
from chatbot.catalogue.meaning import nouns_of, verb_of
from chatbot.catalogue.shapes import loosest
from chatbot.dialogue.alignment import align, sketch
from chatbot.dialogue.world import Businesses, Intent, comparable
from pptalk.spec.model import Field, Tag
from pptalk.spec.words import singular, split_name

MOST_FORMS = 64
MOST_REFERENCES = 64
# What all who ask for a job are heard with must stay small, whatever one of its businesses brings.
MOST_SHARED_OPTIONS = 200
MOST_SHARED_FIELDS = 24


def intent_of(groups: Sequence[Group], key: str = "") -> Intent:
    leader = min(groups, key=lambda g: (not g.explicit, not g.is_general, not nouns_of(g.name), g.key))
    members = reduce(or_, (g.members for g in groups))
    forms = sorted(
        ((g, form, who) for g in groups for form, who in g.forms.items()),
        key=lambda each: (
            len(each[1]) > MOST_SHARED_FIELDS,
            -each[2].bit_count(),
            each[0] is not leader,
            each[1],
        ),
    )[:MOST_FORMS]
    asked = [[_bearer(group, shape, who) for shape in form] for group, form, who in forms]
    offering = [_bearer(g, shape, who) for g in groups for shape, who in g.offering.items()]
    job = {singular(word) for g in groups for word in split_name(f"{g.name} {g.domain} {g.summary}")}
    differences = Differences(offering, asked, members, job)
    tags, tagged = _tags(groups, differences, job)
    patterned = [
        (g.shapes.typical(s), pattern, who) for g in groups for (s, pattern), who in g.patterned.items()
    ]
    return Intent(
        key=key or leader.key,
        groups=frozenset(g.key for g in groups),
        name=leader.name,
        domain=leader.domain,
        summary=leader.summary,
        verb=verb_of(leader.name),
        examples=tuple(leader.examples[leader.summary].leaders()),
        members=members,
        fields=_provisional(asked, differences),
        offers=differences.offers,
        discriminative=frozenset(differences.discriminative),
        takes_any=differences.takes_any,
        aliases=differences.aliases,
        own_words={name: tuple(words) for name, words in differences.own_words.items()},
        references=tuple(
            (replace(f, schema={"pattern": p}), who) for f, p, who in patterned[:MOST_REFERENCES]
        ),
        tags=tags,
        tagged=tagged,
    )


def _bearer(group: Group, shape: str, businesses: Businesses) -> Bearer:
    own = group.shapes.typical(shape)
    if len(own.options) > MOST_SHARED_OPTIONS:  # they are read once its business is chosen
        own = replace(own, options=(), synonyms={})
    return Bearer(own, businesses, group.shapes.agreeing(shape))


def _provisional(forms: list[list[Bearer]], differences: Differences) -> dict[str, Field]:
    """What tells the candidates apart, and the commonest form under the widest limits."""
    commonest = {b.field.name: b.field for b in forms[0] if not b.field.lookup}
    sketches = {name: sketch(field) for name, field in commonest.items()}
    for form in forms[1:]:
        theirs = {bearer.field.name: bearer.field for bearer in form}
        for name, other in align(sketches, {name: sketch(f) for name, f in theirs.items()}).items():
            own = commonest[name]
            options = own.options if own.options == theirs[other].options else ()
            commonest[name] = replace(own, options=options, schema=loosest(own.schema, theirs[other].schema))
    fields = {
        name: differences.fields[name] for name in differences.fields if name in differences.discriminative
    }
    for name, own in commonest.items():
        key = differences.aliases.get(name, name)
        fields.setdefault(key, differences.fields.get(key, own))
    return fields | differences.fields


def _tags(
    groups: Sequence[Group], differences: Differences, job: set[str]
) -> tuple[dict[str, Tag], dict[str, Businesses]]:
    tags: dict[str, Tag] = {}
    tagged: dict[str, Businesses] = {}
    spellings: dict[str, str] = {}
    borne = sorted(((t, who) for g in groups for t, who in g.tagged.items()), key=lambda pair: pair[0].name)
    for tag, businesses in borne:
        name = spellings.setdefault("".join(split_name(tag.name)), tag.name)
        tags[name], tagged[name] = Tag(name), tagged.get(name, 0) | businesses
    for name in tags:
        questions = [g.tag_questions[name].lead() for g in groups if g.tag_questions.get(name)]
        if questions and is_shared(max(questions)[0], tagged[name]):
            tags[name] = Tag(name, max(questions)[1])
        # A terrace is a terrace, whether a business lists it as a tag or as an option.
        for field, offers in differences.offers.items():
            if field not in differences.discriminative:
                tagged[name] |= offers.get(comparable(name), 0)
    for tag, businesses in borne:
        for synonym in (s for s in tag.synonyms if not job.issuperset(map(singular, split_name(s)))):
            name = spellings.setdefault("".join(split_name(synonym)), synonym)
            tagged[name] = tagged.get(name, 0) | businesses
    return tags, tagged
