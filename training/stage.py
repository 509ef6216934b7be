"""What every sort of scene is built from."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random

from chatbot.understanding.reader.probes import Act, ActProbe
from training.corpus_files import Business, Corpus
from training.examples import Message, Piece, text_of
from training.phrasing import FACTS, Phrasing, rivals
from training.pools import Pools
from training.schemas import FieldSchema, OperationSchema, asking_about


@dataclass(slots=True)
class Scene:
    message: Message
    context: ActProbe
    acts: set[Act]
    maybe: set[Act] = field(default_factory=set)
    asked: FieldSchema | None = None
    requested: list[OperationSchema] = field(default_factory=list)
    # False where the words are not checked against the fields, and may hold values unmarked.
    marked: bool = True


class Stage:
    """One operation of one business, and the pieces of talk about it."""

    def __init__(
        self, corpus: Corpus, pools: Pools, business: Business, operation: OperationSchema, chance: Random
    ) -> None:
        self._corpus, self._business, self._operation, self._chance = corpus, business, operation, chance
        self._pools = pools
        self._say = Phrasing(corpus, pools, chance)
        self._fields = list(operation.fields.values())

    def _mid_task(self) -> Scene:
        asked = self._field(lambda schema: schema.kind != "free_text")
        luck = self._chance.random()
        if asked is None or luck < 0.45:
            return Scene([], ActProbe("confirmation" if luck > 0.08 else "pick"), {Act.INFORM})
        return Scene([], asking_about(asked, self._chance), {Act.INFORM}, asked=asked)

    def _details(self, said: Message, count: int, among: list[FieldSchema] | None = None) -> list[Message]:
        """Clauses about fields that `said` leaves open."""
        given = {piece.field for piece in said}
        left = [schema for schema in (self._fields if among is None else among) if schema.key not in given]
        clauses = []
        # The user's own words come last: nothing would show where they end.
        for schema in sorted(
            self._chance.sample(left, min(count, len(left))), key=lambda s: s.kind == "free_text"
        ):
            luck = self._chance.random()
            if luck < 0.08 and schema.options and self._stands_alone(schema, ("choice",)):
                clauses.append(self._say.negation(schema))
            elif luck > 0.96 and schema.kind not in (*FACTS, "free_text"):
                clauses.append(self._say.indifference(schema))
            else:
                clauses.append(self._say.phrase(schema, self._operation))
        return clauses

    def _aside(self, scene: Scene) -> Scene:
        """Sometimes a question comes with the answer."""
        is_short = scene.acts & {Act.AGREE, Act.INDIFFERENT}
        if self._chance.random() < (0.2 if is_short else 0.04) and not self._ends_in_own_words(scene):
            questions = self._chance.choice(
                [self._lines(Act.ASK_BUSINESS), self._corpus.frames["side_questions"]]
            )
            joint = self._chance.choice([". ", ", ", ", and ", ". Also, ", " - "])
            scene.message = [*scene.message, Piece(joint + self._chance.choice(questions))]
            scene.acts.add(Act.ASK_BUSINESS)
        return scene

    def _wrap(self, scene: Scene) -> Scene:
        """Adds the courtesies and fillers that people put around what they say."""
        before, after = self._chance.random(), self._chance.random()
        if before < 0.08:
            scene.message = [Piece(self._say.frame("openers") + " "), *scene.message]
        elif before < (0.2 if Act.REQUEST in scene.acts else 0.09):
            scene.message = [Piece(self._say.frame("greetings") + " "), *scene.message]
            scene.acts.add(Act.GREET)
        elif before > 0.93:
            padding = self._say.frame("backstory" if Act.REQUEST in scene.acts else "reactions")
            scene.message = [Piece(padding + self._chance.choice([". ", ", ", ", so "])), *scene.message]
            scene.maybe |= {Act.CHAT} if scene.context.asking == "confirmation" else {Act.CHAT, Act.AGREE}
        if after > 0.98 and not self._ends_in_own_words(scene):
            scene.message = [
                *scene.message,
                Piece(self._chance.choice([". ", ", "]) + self._say.frame("backstory")),
            ]
        elif after < 0.15 and not self._ends_in_own_words(scene):
            closer = self._say.frame("closers" if after < 0.1 else "thanks")
            scene.message = [*scene.message, Piece(self._chance.choice([" ", ", "]) + closer)]
            scene.acts |= {Act.THANK} if after >= 0.1 else set()
        if "thank" in text_of(scene.message):
            scene.maybe.add(Act.THANK)
        return scene

    def _ends_in_own_words(self, scene: Scene) -> bool:
        last = self._operation.fields.get(scene.message[-1].field)
        return last is not None and last.kind == "free_text"

    def _lines(self, act: Act) -> list[str]:
        return [text for lines in self._corpus.acts if lines.acts == {act} for text in lines.messages]

    def _field(self, suits: Callable[[FieldSchema], bool]) -> FieldSchema | None:
        suitable = [schema for schema in self._fields if suits(schema)]
        return self._chance.choice(suitable) if suitable else None

    def _stands_alone(self, schema: FieldSchema, kinds: tuple[str, ...]) -> bool:
        return schema.kind in kinds and not any(rivals(schema, other) for other in self._fields)
