"""Drafts of format 1, in which a list with a line break anywhere in it was split only at line breaks."""

from __future__ import annotations

from oas_converter.studio.answers import Answers, items, lines, typed_items


def upgrade(answers: Answers) -> None:
    for detail in (detail for task in answers.tasks for detail in task.details):
        # One line that was ended with Enter, or lines that end in commas, were meant to be split at commas.
        own = lines(detail.options)
        if len(own) > 1 and not any(line.endswith((",", ";")) for line in own):
            detail.options = _retyped(detail.options)
    for trait in answers.business.traits:
        trait.value, trait.options = _retyped(trait.value), _retyped(trait.options)
    for feature in answers.business.features:
        feature.synonyms = _retyped(feature.synonyms)
    for changes in answers.changes.values():
        if "offered" in changes:
            changes["offered"] = _retyped(changes["offered"])
        if len(lines(changes.get("constant", ""))) > 1:
            changes["constant"] = _retyped(changes["constant"])


def _retyped(text: str) -> str:
    return typed_items(lines(text)) if "\n" in text and items(text) != lines(text) else text
