"""What the other businesses in a domain list, so that owners use the words that customers are asked."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain

from oas_converter.studio.answers import Business, Fact, Feature, Trait, distinct, items, typed_items
from oas_converter.studio.business import USUAL_FACTS
from oas_converter.studio.starting_points import starting_points
from pptalk.spec.model import Service
from pptalk.spreadsheet import as_text

_MAX_TRAITS = 5
_MAX_OPTIONS = 40
_MAX_FEATURES = 12
_HOURS_IN_WORDS = "opening hours"  # older drafts hold an empty box for it


@dataclass(frozen=True, slots=True)
class Suggestions:
    traits: list[Trait]
    features: list[Feature]
    offered: dict[str, list[str]]  # by a trait's name, the values that some competitor has

    def values_for(self, name: str, label: str) -> list[str]:
        """What competitors offer for a field that goes by this name or label."""
        keys = {_key(name.rpartition(".")[2]), _key(label)}
        alike = (trait for trait in self.traits if keys & {_key(trait.name), _key(trait.label)})
        return next((self.offered[trait.name] for trait in alike), [])


def suggest(competitors: Iterable[Service]) -> Suggestions:
    """The commonest first."""
    traits: dict[str, Trait] = {}
    features: dict[str, Feature] = {}
    values: dict[str, Counter[str]] = {}
    trait_counts: Counter[str] = Counter()
    feature_counts: Counter[str] = Counter()
    for service in competitors:
        fields = {
            f.name: f for o in service.operations.values() if o.chat for f in o.fields.values() if f.offered
        }
        for name, field in fields.items():
            traits.setdefault(name, Trait(name=name, label=field.label, question=field.question))
            values.setdefault(name, Counter()).update(map(as_text, field.offered))
            trait_counts[name] += 1
        for tag in service.tags:
            feature = Feature(
                name=tag.name, question=tag.question or "", synonyms=typed_items(list(tag.synonyms))
            )
            features.setdefault(_key(tag.name), feature)
            feature_counts[_key(tag.name)] += 1
    offered = {
        name: [value for value, _ in counts.most_common(_MAX_OPTIONS)] for name, counts in values.items()
    }
    for name, trait in traits.items():
        trait.options = typed_items(offered[name])
    return Suggestions(
        [traits[name] for name, _ in trait_counts.most_common(_MAX_TRAITS)],
        [features[name] for name, _ in feature_counts.most_common(_MAX_FEATURES)],
        offered,
    )


def with_suggestions(business: Business, suggestions: Suggestions) -> Business:
    """The owner's answers, then unanswered rows to pick from."""
    shown = business.model_copy(deep=True)
    domain = business.domain.strip().lower()
    usual = [p.answers.business for p in starting_points().values() if p.answers.business.domain == domain]

    for trait in [*(trait for other in usual for trait in other.traits), *suggestions.traits]:
        if not any(_is_same(own, trait) for own in shown.traits):
            shown.traits.append(trait.model_copy())
    for own in shown.traits:
        theirs = [items(trait.options) for trait in suggestions.traits if _is_same(own, trait)]
        own.options = typed_items(distinct([*chain(*theirs), *items(own.options)]))

    # The competitors' wording comes first: another would only split the businesses that have the thing.
    shown.features = [feature for feature in shown.features if feature.has]
    for feature in [*suggestions.features, *(feature for other in usual for feature in other.features)]:
        if not any(_said(feature) & _said(own) for own in shown.features):
            shown.features.append(feature.model_copy())

    shown.facts = [fact for fact in shown.facts if fact.text or fact.name != _HOURS_IN_WORDS]
    named = {fact.name.casefold() for fact in shown.facts}
    shown.facts += [Fact(name=name) for name in USUAL_FACTS if name not in named]
    return shown


def _is_same(own: Trait, other: Trait) -> bool:
    return _key(own.name or own.label) == _key(other.name)


def _said(feature: Feature) -> set[str]:
    return {_key(words) for words in [feature.name, *items(feature.synonyms)]}


def _key(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))
