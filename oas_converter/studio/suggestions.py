"""What the other businesses in a domain list, so that owners use the words that customers are asked."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from oas_converter.studio.answers import Business, Fact, Feature, Trait, items, typed_items
from oas_converter.studio.business import USUAL_FACTS
from oas_converter.studio.spreadsheet import as_text
from oas_converter.studio.starting_points import starting_points
from pptalk.spec.model import Service

_MAX_TRAITS = 5
_MAX_OPTIONS = 40
_MAX_FEATURES = 12


@dataclass(frozen=True, slots=True)
class Suggestions:
    traits: list[Trait]
    features: list[Feature]

    def values_for(self, name: str, label: str) -> list[str]:
        """What competitors offer for a field that goes by this name or label."""
        keys = {_key(name.rpartition(".")[2]), _key(label)}
        alike = (trait for trait in self.traits if keys & {_key(trait.name), _key(trait.label)})
        return next((items(trait.options) for trait in alike), [])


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
            values.setdefault(name, Counter()).update(map(as_text, (*field.offered, *field.options)))
            trait_counts[name] += 1
        for tag in service.tags:
            feature = Feature(
                name=tag.name, question=tag.question or "", synonyms=typed_items(list(tag.synonyms))
            )
            features.setdefault(_key(tag.name), feature)
            feature_counts[_key(tag.name)] += 1
    for name, trait in traits.items():
        trait.options = typed_items([value for value, _ in values[name].most_common(_MAX_OPTIONS)])
    return Suggestions(
        [traits[name] for name, _ in trait_counts.most_common(_MAX_TRAITS)],
        [features[name] for name, _ in feature_counts.most_common(_MAX_FEATURES)],
    )


def with_suggestions(business: Business, suggestions: Suggestions) -> Business:
    """The owner's answers, then unanswered rows to pick from. Rows that hold answers keep their places."""
    shown = business.model_copy(deep=True)
    domain = business.domain.strip().lower()
    usual = [p.answers.business for p in starting_points().values() if p.answers.business.domain == domain]

    for trait in [*suggestions.traits, *(trait for other in usual for trait in other.traits)]:
        same = [own for own in shown.traits if _key(own.name or own.label) == _key(trait.name)]
        if same:
            same[0].options = typed_items(
                items("\n".join([*items(same[0].options), *items(trait.options), ""]))
            )
        else:
            shown.traits.append(trait.model_copy())

    for feature in [*suggestions.features, *(feature for other in usual for feature in other.features)]:
        # Another wording of something listed would only split the businesses that have it.
        said = {_key(word) for own in shown.features for word in [own.name, *items(own.synonyms)]}
        if _key(feature.name) not in said:
            shown.features.append(feature.model_copy())

    named = {fact.name.casefold() for fact in shown.facts}
    shown.facts += [Fact(name=name) for name in USUAL_FACTS if name not in named]
    return shown


def _key(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))
