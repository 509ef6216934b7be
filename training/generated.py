"""Examples generated from the corpus: a scene, then the probes that the engine might ask about it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from random import Random

from chatbot.understanding.reader.pairs import MAX_OPTIONS, REFUSED, UNMENTIONED, WANTED, plain_words
from chatbot.understanding.reader.probes import Act, ActProbe, TagProbe
from training.corpus_files import Business, Corpus, TagSchema
from training.examples import UNKNOWN, Example, Likeness, Message, act_example, roughen, text_of
from training.intents import Intents
from training.invented import invent
from training.phrasing import Phrasing, rivals
from training.pools import Pools
from training.scenes import TAG, Scenes
from training.schemas import FieldSchema, OperationSchema, asking_about, probe_field
from training.stage import Scene

_FILLERS = {"the", "and", "for", "with", "type", "has", "available", "friendly", "free", "options", "service"}


class Generated:
    def __init__(
        self, corpus: Corpus, businesses: list[Business], pools: Pools, source: str = "corpus"
    ) -> None:
        self._corpus, self._businesses, self._pools, self._source = corpus, businesses, pools, source
        self._pairs = [(business, operation) for business in businesses for operation in business.operations]
        self.operations = [operation for _, operation in self._pairs]
        self._weights = [min(len(o.fields), 6) + len(o.requests) ** 0.5 for o in self.operations]
        self._fields = list({id(s): s for o in self.operations for s in o.fields.values()}.values())
        self._choices = [schema for schema in self._fields if schema.options] + corpus.meanings
        self._tag_words = {tag.spellings[0]: _stems(" ".join(tag.spellings)) for tag in corpus.tags}

    def draw(self, intents: Intents, chance: Random) -> Iterator[Example]:
        business, operation = chance.choices(self._pairs, self._weights)[0]
        scene = Scenes(self._corpus, self._pools, business, operation, chance).draw()
        scene.message = roughen(scene.message, chance)
        says_something = scene.acts & {Act.INFORM, Act.REQUEST}
        if not says_something or chance.random() < 0.6:
            yield act_example(scene.message, scene.context, self._source, scene.acts, scene.maybe)
        if scene.marked:
            for schema in self._fields_to_probe(scene, operation, chance):
                yield probe_field(scene.message, schema, operation, scene.asked, self._source, chance)
        has_tags = any(piece.field == TAG for piece in scene.message)
        if self._corpus.tags and scene.context.asking != "free_text":
            for _ in range(2 if has_tags else scene.marked and chance.random() < 0.35):
                yield self._tag_example(scene.message, chance)
        yield from self._intent_examples(scene, business, intents, chance)

    def draw_invented(self, chance: Random) -> Iterator[Example]:
        business = invent(self._corpus.meanings, self._pools, chance)
        [operation] = business.operations
        scene = Scenes(self._corpus, self._pools, business, operation, chance).draw()
        scene.message = roughen(scene.message, chance)
        if any(piece.option for piece in scene.message) and chance.random() < 0.3:
            yield act_example(scene.message, scene.context, "invented", scene.acts, scene.maybe)
        for schema in self._fields_to_probe(scene, operation, chance) if scene.marked else ():
            yield probe_field(scene.message, schema, operation, scene.asked, "invented", chance)

    def context(self, chance: Random) -> ActProbe:
        """Something that the bot might have been asking."""
        if chance.random() < 0.6:
            return ActProbe("nothing")
        return (
            ActProbe("confirmation")
            if chance.random() < 0.2
            else asking_about(chance.choice(self._fields), chance)
        )

    def request(self, operation: OperationSchema, chance: Random) -> str:
        return text_of(roughen(Phrasing(self._corpus, self._pools, chance).request(operation), chance))

    def likeness(self, chance: Random) -> Likeness:
        """A tag or an option, and words that ask for it."""
        if self._corpus.tags and chance.random() < 0.45:
            tag = chance.choice(self._corpus.tags)
            words = chance.choice([*tag.wanting, *tag.refusing, *tag.spellings])
            return Likeness(words, plain_words(chance.choice(tag.spellings)), tag.spellings[0])
        schema = chance.choice(self._choices)
        option = chance.choice(list(schema.options))
        words = chance.choice([option, *schema.options[option], *schema.options[option]])
        frame = "{}" if words.startswith("~") else chance.choice(["{}", *schema.phrases])
        return Likeness(frame.replace("{}", words.lstrip("~")), plain_words(option), option.lower())

    def _fields_to_probe(self, scene: Scene, operation: OperationSchema, chance: Random) -> list[FieldSchema]:
        keys = {piece.field for piece in scene.message}
        said = [schema for schema in operation.fields.values() if schema.key in keys]
        absent = [schema for schema in operation.fields.values() if schema.key not in keys]
        tempting = [s for s in absent if any(s.kind == other.kind or rivals(s, other) for other in said)]
        probed = chance.sample(said, min(len(said), 3)) + chance.sample(tempting, min(len(tempting), 1))
        probed += chance.sample(absent, min(len(absent), 2 if scene.context.asking == "free_text" else 1))
        probed += [scene.asked] if scene.asked else []
        if chance.random() < 0.25 and _is_foreign(
            stranger := chance.choice(self._fields), operation, scene.message
        ):
            probed.append(stranger)
        return list({schema.key: schema for schema in probed}.values())

    def _tag_example(self, message: Message, chance: Random) -> Example:
        stances = {p.option: REFUSED if p.refused else WANTED for p in message if p.field == TAG}
        implied = " ".join(piece.field for piece in message if not piece.exact)
        if chance.random() < 0.5:
            # The engine blanks out the words that fill a field.
            message = [piece for piece in message if piece.field in ("", TAG) or not piece.exact] or message
        text = " ".join(text_of(message).split())
        meant = [tag for tag in self._corpus.tags if tag.spellings[0] in stances]
        others = [tag for tag in chance.sample(self._corpus.tags, MAX_OPTIONS) if tag not in meant]
        shown = ([tag for tag in meant if chance.random() < 0.88] + others)[: chance.randint(2, MAX_OPTIONS)]
        chance.shuffle(shown)
        touched = _stems(f"{text} {implied}").union(*(self._tag_words[tag.spellings[0]] for tag in meant))

        def label(tag: TagSchema) -> int:
            unrelated = touched.isdisjoint(self._tag_words[tag.spellings[0]])
            return stances.get(tag.spellings[0], UNMENTIONED if unrelated else UNKNOWN)

        probe = TagProbe(tuple(chance.choice(tag.spellings) for tag in shown))
        return Example(text, probe, self._source, options=[label(tag) for tag in shown])

    def _intent_examples(
        self, scene: Scene, business: Business, intents: Intents, chance: Random
    ) -> Iterator[Example]:
        text = text_of(scene.message)
        if scene.requested:
            booking = next((o for o in business.operations if not o.searches), None)
            stand_in = booking if scene.requested[0].searches and len(scene.requested) == 1 else None
            for _ in range(chance.choice([1, 2])):
                yield intents.example(
                    text, dict.fromkeys(scene.requested, WANTED), self._source, chance, stand_in=stand_in
                )
        elif scene.context.asking == "free_text" or (Act.REQUEST in scene.acts or Act.RESUME in scene.acts):
            return
        elif Act.REQUEST in scene.maybe:
            yield intents.example(text, dict.fromkeys(business.operations, UNMENTIONED), self._source, chance)
        elif chance.random() < 0.2:
            # Out of context, a long answer may well be a request, and a question may be an operation.
            unclear = len(text.split()) > 4 and scene.acts & {
                Act.INFORM,
                Act.ASK_BUSINESS,
                Act.ASK_OPTIONS,
                Act.CANCEL,
            }
            labels = dict.fromkeys(business.operations, UNKNOWN if unclear else UNMENTIONED)
            yield intents.example(text, labels, self._source, chance)


def _is_foreign(stranger: FieldSchema, operation: OperationSchema, message: Message) -> bool:
    """Whether a field of another business surely has no value in the message."""
    own = operation.fields.values()
    if (
        stranger.kind == "free_text"
        or stranger.key in operation.fields
        or any(rivals(stranger, s) for s in own)
    ):
        return False
    familiar = _stems(" ".join([text_of(message), *(name for schema in own for name in schema.names)]))
    return familiar.isdisjoint(_stems(" ".join([*stranger.names, *stranger.options])))


def _stems(text: str) -> set[str]:
    words = re.findall(r"[a-z]{3,}", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text).lower())
    return {word[:5].removesuffix("s") for word in words if word not in _FILLERS}
