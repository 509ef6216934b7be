"""Moments of a conversation with one of the corpus's businesses: what was asked, and the reply."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import replace

from chatbot.understanding.reader.probes import Act, ActProbe
from training.corpus_files import TagSchema
from training.examples import Message, Piece, fill, refusing, text_of
from training.phrasing import FACTS
from training.schemas import asking_about
from training.stage import Scene, Stage

TAG = "#"  # a piece's field, when its option is a tag's first spelling
_WITHOUT_A_FIELD: dict[str, ActProbe] = {
    p.asking: p for p in (ActProbe("nothing"), ActProbe("pick"), ActProbe("confirmation"))
}
_NO_END = re.compile("birth|old|new")
_RECOGNISABLE = ("date", "time", "datetime", "phone", "email", "choice")


class Scenes(Stage):
    """Each method makes one sort of scene, or None where the operation has no field for it."""

    def draw(self) -> Scene:
        weights: dict[Callable[[], Scene | None], int] = {
            self._opening: 22,
            self._description: 4,
            self._two_requests: 2,
            self._near_miss: 3,
            self._answer: 17,
            self._other_answer: 8,
            self._range: 25,  # few operations have one
            self._correction: 10,
            self._negation: 5,
            self._list_change: 8,
            self._indifference: 2,
            self._free_text: 9,
            self._yes_or_no: 4,
            self._tags: 8,
            self._pick: 1,
            self._act: 17,
        }
        while (scene := self._chance.choices(list(weights), list(weights.values()))[0]()) is None:
            pass
        return scene

    def _opening(self) -> Scene:
        chance, request = self._chance, self._say.request(self._operation)
        details = self._details(request, chance.choice([0, 0, 0, 1, 1, 2, 3, 5]))
        clauses = [*details[:1], request, *details[1:]] if chance.random() < 0.1 else [request, *details]
        scene = Scene(
            self._say.join(clauses), ActProbe("nothing"), {Act.REQUEST}, requested=[self._operation]
        )
        (scene.acts if any(piece.field for piece in scene.message) else scene.maybe).add(Act.INFORM)
        if chance.random() < 0.25:
            # In the middle of some other task.
            elsewhere = chance.choice(chance.choice(self._corpus.businesses).operations)
            others = [
                s
                for s in elsewhere.fields.values()
                if s.kind != "free_text" and s.key not in self._operation.fields
            ]
            scene.context = asking_about(chance.choice(others), chance) if others else ActProbe("pick")
            scene.context = ActProbe("confirmation") if chance.random() < 0.2 else scene.context
            frames = chance.choice(["", "", "switches", "switches", "replacements"])
            scene.message = fill(self._say.frame(frames), value=scene.message) if frames else scene.message
            scene.acts |= {Act.CANCEL} if frames == "replacements" else set()
        return self._wrap(scene)

    def _description(self) -> Scene | None:
        """Somebody says what they are looking for, and not what should be done about it."""
        operation, chance = self._operation, self._chance
        choices = [schema for schema in self._fields if schema.options]
        if not choices or not (operation.searches or operation is self._business.operations[0]):
            return None
        search = next((other for other in self._business.operations if other.searches), operation)
        kinds = [
            [self._say.value(s), Piece(" ")]
            for s in chance.sample(choices, min(len(choices), chance.randint(0, 2)))
        ]
        thing = [
            *(piece for kind in kinds for piece in kind),
            Piece(chance.choice(operation.domains).removesuffix("s")),
        ]
        wish = fill(self._say.frame("looking_for"), value=thing)
        details = self._details(wish, chance.choice([0, 1, 1, 2]), choices)
        scene = Scene(
            self._say.join([wish, *details]), ActProbe("nothing"), {Act.REQUEST}, requested=[search]
        )
        (scene.acts if kinds or details else scene.maybe).add(Act.INFORM)
        return self._wrap(self._aside(scene))

    def _two_requests(self) -> Scene | None:
        other = self._chance.choice(self._chance.choice(self._corpus.businesses).operations)
        if other.business == self._business.key:
            return None
        first, second = self._say.request(self._operation), self._say.request(other)
        message = fill(self._say.frame("joiners"), a=first, b=second)
        requested = [self._operation, other]
        return Scene(message, ActProbe("nothing"), {Act.REQUEST}, {Act.INFORM}, None, requested, marked=False)

    def _near_miss(self) -> Scene | None:
        if not self._business.near:
            return None
        maybe = {Act.REQUEST, Act.CHAT, Act.ASK_BUSINESS, Act.INFORM, Act.THANK, Act.ASK_OPTIONS}
        return Scene(
            [Piece(self._chance.choice(self._business.near))], ActProbe("nothing"), set(), maybe, marked=False
        )

    def _answer(self) -> Scene | None:
        asked = self._field(lambda schema: schema.kind not in ("boolean", "free_text"))
        if asked is None:
            return None
        chance = self._chance
        message = (
            self._say.answer(asked) if chance.random() < 0.7 else self._say.phrase(asked, self._operation)
        )
        details = self._details(message, chance.choice([0, 0, 0, 0, 1, 1, 2, 3]))
        if details and chance.random() < 0.3:
            # A bare list, which only the kinds of the values can sort out.
            bare = [
                s
                for s in self._fields
                if s is not asked and self._stands_alone(s, (*_RECOGNISABLE, "person"))
            ]
            message = self._say.values(asked)
            for schema in chance.sample(bare, min(len(bare), len(details))):
                message += [Piece(chance.choice([", ", ", ", " ", " and "])), self._say.value(schema)]
        else:
            message = self._say.join([*details, message] if chance.random() < 0.15 else [message, *details])
        scene = Scene(message, asking_about(asked, chance), {Act.INFORM}, {Act.AGREE}, asked)
        return self._wrap(self._aside(scene))

    def _other_answer(self) -> Scene | None:
        """The user answers a question that was not asked."""
        scene = self._mid_task()
        given = self._field(lambda schema: schema is not scene.asked)
        if given is None:
            return None
        if self._stands_alone(given, _RECOGNISABLE) and self._chance.random() < 0.35:
            message = self._say.answer(given)
            scene.maybe |= {Act.AGREE} if scene.context.asking != "confirmation" else set()
        else:
            message = self._say.phrase(given, self._operation)
        others = [schema for schema in self._fields if schema is not scene.asked]
        scene.message = self._say.join(
            [message, *self._details(message, self._chance.choice([0, 0, 1, 2]), others)]
        )
        return self._wrap(scene)

    def _range(self) -> Scene | None:
        """A start and an end in one breath, which only their order tells apart."""
        chance, kind = self._chance, self._chance.choice(["date", "time"])
        pair = [s for s in self._fields if s.kind == kind and not _NO_END.search(s.key)]
        if len(pair) != 2:
            return None
        start, end = map(self._say.value, pair)
        if chance.random() < 0.4:
            first, last = self._pools.shortened_range(kind, chance)
            start, end = replace(start, text=first), replace(end, text=last)
        message = fill(self._say.frame("ranges"), a=[start], b=[end])
        message = self._say.join([message, *self._details(message, chance.choice([0, 0, 1, 2]))])
        request = self._say.request(self._operation)
        if chance.random() < 0.5 and not any(piece.field for piece in request):
            acts, message = {Act.REQUEST, Act.INFORM}, self._say.join([request, message])
            return self._wrap(Scene(message, ActProbe("nothing"), acts, requested=[self._operation]))
        return self._wrap(replace(self._mid_task(), message=message))

    def _correction(self) -> Scene | None:
        scene, chance, say = self._mid_task(), self._chance, self._say
        schema = self._field(lambda schema: True)
        if schema is None:
            return None
        frame = say.frame(chance.choice(["corrections", "changes"]))
        if schema.options and chance.random() < 0.3:
            frame = say.frame("trying_again").replace("{}", "{new}")
        is_clear = (
            "{label}" in frame
            or schema is scene.asked
            or self._stands_alone(schema, (*_RECOGNISABLE, *FACTS, "integer"))
        )
        if schema.kind == "boolean" or (schema.kind == "free_text" and ("{old}" in frame or not is_clear)):
            message = fill(say.frame("phrase_changes"), value=say.phrase(schema, self._operation))
        elif is_clear and chance.random() < 0.8:
            new = say.value(schema)
            old = refusing([say.value(schema, [new])])
            message = fill(frame, new=[new], old=old, label=[Piece(schema.label(chance))])
        else:
            message = say.phrase(schema, self._operation)
            if schema.kind != "free_text" and not schema.many and chance.random() < 0.3:
                old = refusing([say.value(schema, message)])
                message = [
                    *message,
                    Piece(chance.choice([", not ", " not ", " instead of ", " rather than "])),
                    *old,
                ]
            else:
                message = fill(say.frame("phrase_changes"), value=message)
        scene.message = say.join([message, *self._details(message, chance.choice([0, 0, 0, 1]))])
        scene.maybe.add(Act.REFUSE)
        luck = chance.random()
        if luck < 0.3:
            scene.message = [Piece(say.frame("refusing") + " "), *scene.message]
            scene.acts |= {Act.REFUSE} if scene.context.asking == "confirmation" else set()
        elif luck < 0.5 and scene.context.asking == "confirmation":
            scene.message = [Piece(say.frame("agreeing_but") + " "), *scene.message]
        return self._wrap(scene)

    def _negation(self) -> Scene | None:
        scene, chance = self._mid_task(), self._chance
        schema = self._field(lambda s: self._stands_alone(s, ("choice", "date", "time")))
        if schema is None:
            return None
        if chance.random() < 0.4:
            scene.asked, scene.context = schema, asking_about(schema, chance)
        if chance.random() < 0.2:
            message = fill(self._say.frame("false_negations"), value=[self._say.value(schema)])
        else:
            message = self._say.negation(schema)
        clauses = [message, *self._details(message, chance.choice([0, 0, 1, 1]))]
        scene.message = self._say.join(chance.sample(clauses, len(clauses)))
        scene.maybe.add(Act.REFUSE)
        return self._wrap(scene)

    def _list_change(self) -> Scene | None:
        scene, schema = (
            self._mid_task(),
            self._field(lambda schema: schema.many and schema.kind != "free_text"),
        )
        if schema is None:
            return None
        added, clauses, luck = self._say.values(schema), [], self._chance.random()
        if luck < 0.7:
            clauses.append(fill(self._say.frame("adding"), value=added))
            scene.acts.add(Act.ADD)
        if luck > 0.55:
            clauses.append(
                fill(self._say.frame("removing"), value=refusing([self._say.value(schema, added)]))
            )
            scene.maybe.add(Act.REFUSE)
        scene.message = self._say.join(self._chance.sample(clauses, len(clauses)))
        if scene.context.asking == "confirmation" and self._chance.random() < 0.3:
            scene.message = [
                Piece(self._say.frame(self._chance.choice(["agreeing_but", "refusing"])) + " "),
                *scene.message,
            ]
            scene.maybe.add(Act.REFUSE)
        return self._wrap(scene)

    def _indifference(self) -> Scene | None:
        schema = self._field(lambda schema: schema.kind not in (*FACTS, "free_text"))
        if schema is None:
            return None
        scene, luck = self._mid_task(), self._chance.random()
        message = self._say.indifference(schema)
        if luck < 0.6:
            scene.asked, scene.context = schema, asking_about(schema, self._chance)
        if luck < 0.25:
            shrugs = self._lines(Act.INDIFFERENT)
            message = [Piece(self._chance.choice(shrugs), schema.key, indifferent=True, exact=False)]
        details = self._details(message, 1 if luck < 0.25 else self._chance.choice([0, 0, 1]))
        scene.message = self._say.join([message, *details])
        scene.acts = ({Act.INDIFFERENT} if scene.asked is schema else set()) | (
            {Act.INFORM} if details else set()
        )
        scene.maybe.add(Act.INFORM)
        return self._wrap(scene)

    def _free_text(self) -> Scene | None:
        asked = self._field(lambda schema: schema.kind == "free_text")
        if asked is None:
            return None
        chance, say = self._chance, self._say
        sentences = [say.value(asked).text for _ in range(chance.choice([1, 1, 1, 1, 2, 2, 3]))]
        if chance.random() < 0.3:
            pools = {
                name: [Piece(self._pools.draw(name, chance))]
                for name in ("date", "time", "first_name", "phone", "street")
            }
            sentences.insert(
                chance.randint(0, len(sentences)), text_of(fill(say.frame("own_words"), **pools))
            )
            sentences = sentences[: chance.randint(1, 3)]
        text = chance.choice([". ", ", ", " and "]).join(sentence.rstrip(".") for sentence in sentences)
        message = [Piece(text, asked.key)]
        if chance.random() < 0.2:
            frames = [phrase for phrase in asked.phrases if "{}" in phrase] + [say.frame("dictating")]
            message = fill(chance.choice(frames), value=message)
        return Scene(message, asking_about(asked, chance), {Act.INFORM}, asked=asked)

    def _yes_or_no(self) -> Scene | None:
        """A yes or a no to a question about a boolean or to a summary, and perhaps more."""
        chance, agrees = self._chance, self._chance.random() < 0.55
        asked = self._field(lambda schema: schema.kind == "boolean") if chance.random() < 0.7 else None
        word = self._say.frame("agreeing" if agrees else "refusing") + " "
        acts = {Act.AGREE if agrees else Act.REFUSE}
        if asked is None:
            details = self._details([], 1)
            return (
                Scene([Piece(word), *details[0]], ActProbe("confirmation"), {*acts, Act.INFORM})
                if details
                else None
            )
        message = [Piece(word, asked.key, "true", not agrees, exact=False)]
        scene = Scene(message, asking_about(asked, chance), acts, {Act.INFORM}, asked)
        if (details := self._details(message, 1)) and chance.random() < 0.4:
            scene.message += details[0]
            scene.acts.add(Act.INFORM)
        elif ways := asked.values if agrees else asked.phrases:
            reason = replace(message[0], text=chance.choice(ways))
            scene.message = [*message, reason] if chance.random() < 0.4 else [reason]
        return scene

    def _tags(self) -> Scene | None:
        chance = self._chance
        if not self._corpus.tags:
            return None
        tags = chance.sample(self._corpus.tags, chance.choice([1, 1, 1, 2]))
        clauses = [self._tag_wish(tag) for tag in tags]
        luck = chance.random()
        if luck < 0.4:
            scene = self._opening()
            scene.acts.add(Act.INFORM)
            scene.message, scene.marked = self._say.join([scene.message, *clauses]), False
            return scene
        scene = self._mid_task()
        if luck < 0.6:
            refused = any(piece.refused for piece in clauses[0])
            scene = Scene([], ActProbe("yes_no", chance.choice(tags[0].spellings)), set(), {Act.INFORM})
            scene.acts.add(Act.REFUSE if refused else Act.AGREE)
        elif luck < 0.7:
            scene = Scene([], ActProbe("yes_no", chance.choice(self._corpus.tags).spellings[0]), {Act.INFORM})
        scene.message, scene.marked = self._say.join(clauses), False
        return self._wrap(scene)

    def _tag_wish(self, tag: TagSchema) -> Message:
        refused = self._chance.random() < 0.27
        ways = tag.refusing if refused else tag.wanting
        if ways and self._chance.random() < 0.65:
            return [Piece(self._chance.choice(ways), TAG, tag.spellings[0], refused)]
        named = Piece(self._chance.choice(tag.spellings).replace("_", " "), TAG, tag.spellings[0], refused)
        return fill(self._say.frame("tag_refused" if refused else "tag_wanted"), value=[named])

    def _pick(self) -> Scene:
        chance = self._chance
        name = f"{self._pools.draw('last_name', chance)} {self._pools.draw('word', chance).title()}"
        picked = chance.choice([name, self._say.frame("positions"), self._say.frame("positions")])
        message = fill(self._say.frame("answers") if chance.random() < 0.5 else "{}", value=[Piece(picked)])
        return Scene(message, ActProbe("pick"), set(), {Act.INFORM, Act.AGREE}, marked=picked != name)

    def _act(self) -> Scene | None:
        chance = self._chance
        lines = chance.choices(
            self._corpus.acts, [len(lines.messages) ** 0.7 for lines in self._corpus.acts]
        )[0]
        asking = chance.choice(
            lines.asking or ["nothing", "field", "field", "yes_no", "pick", "confirmation", "free_text"]
        )
        is_command = lines.acts.isdisjoint(
            {Act.CHAT, Act.GREET, Act.THANK, Act.GOODBYE, Act.REQUEST, Act.ASK_BUSINESS}
        )
        if asking == "free_text" and not (lines.asking or is_command):
            return None
        kinds = {"yes_no": "boolean", "free_text": "free_text"}
        asked = self._field(
            lambda s: s.kind == kinds[asking] if asking in kinds else s.kind not in kinds.values()
        )
        if asking in _WITHOUT_A_FIELD:
            asked, context = None, _WITHOUT_A_FIELD[asking]
        elif asked:
            context = asking_about(asked, chance)
        elif asking == "yes_no" and self._corpus.tags:
            context = ActProbe("yes_no", chance.choice(chance.choice(self._corpus.tags).spellings))
        else:
            return None
        piece = Piece(chance.choice(lines.messages))
        if asked and Act.INDIFFERENT in lines.acts:
            piece = replace(piece, field=asked.key, indifferent=True)
        elif asked and asked.kind == "boolean" and lines.acts & {Act.AGREE, Act.REFUSE}:
            piece = Piece(piece.text, asked.key, "true", Act.REFUSE in lines.acts, exact=False)
        marked = lines.acts.isdisjoint({Act.REQUEST, Act.INFORM})
        scene = Scene(
            [piece], context, set(lines.acts), set() if marked else {Act.INFORM}, asked, marked=marked
        )
        if chance.random() < 0.15:
            scene.message = [Piece(self._say.frame("openers") + " "), piece]
        return self._aside(scene) if lines.acts in ({Act.AGREE}, {Act.INDIFFERENT}) else scene
