"""Puts the corpus's fields and requests into labelled words."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from training.corpus_files import PLACEHOLDER, Corpus
from training.examples import Message, Piece, fill, refusing
from training.pools import VERBATIM, Pools, head_count, number_in_words
from training.schemas import FieldSchema, OperationSchema

FACTS = ("person", "phone", "email", "reference")
_NEEDS_NO_PREPOSITION = re.compile(
    r"(?i)to(day|mor|night)|tmrw|next|this|last|yester|in |(the )?day |\w+ (days?|weeks?) "
)
_COUNTS_PEOPLE = re.compile(
    r"people|party|guests|diners|passengers|persons|attendees|riders|group|travell?ers"
)
_BARE = ("{}", "{} please", "it's {}")  # these could hold any field's value
_JOINTS = [" "] * 5 + [", "] * 4 + [" and ", " and ", ", and ", ". ", ". ", " - ", "; "]


class Phrasing:
    def __init__(self, corpus: Corpus, pools: Pools, chance: Random) -> None:
        self._corpus, self._pools, self._chance = corpus, pools, chance

    def frame(self, name: str) -> str:
        return self._chance.choice(self._corpus.frames[name])

    def value(self, schema: FieldSchema, unlike: Sequence[Piece] = ()) -> Piece:
        """One value, without any words around it."""
        for _ in range(6):
            piece = self._choice(schema) if schema.options else self._open_value(schema)
            if all((piece.option or piece.text) != (other.option or other.text) for other in unlike):
                break
        return piece

    def values(self, schema: FieldSchema) -> Message:
        """A value or, where the field takes several, a list of them."""
        count = self._chance.choice([1, 1, 2, 2, 3, 4]) if schema.many else 1
        if schema.options and not schema.many and self._chance.random() < 0.03:
            first = self.value(schema)
            return [first, Piece(" or "), self.value(schema, [first])]
        message = [self.value(schema)]
        for left in reversed(range(count - 1)):
            joint = ", " if left else self._chance.choice([" and ", " and ", ", ", ", and ", " & ", " plus "])
            message += [Piece(joint), self.value(schema, message)]
        return message

    def phrase(self, schema: FieldSchema, operation: OperationSchema) -> Message:
        """Words that give this field a value and tell it from the operation's other fields."""
        chance = self._chance
        if schema.kind == "boolean":
            return self._boolean(schema)
        if schema.options and chance.random() < 0.3 and (statement := self.statement(schema)):
            return statement
        taken = {p for other in operation.fields.values() if rivals(schema, other) for p in other.phrases}
        phrases = [phrase for phrase in schema.phrases if phrase not in taken and "{}" in phrase]
        phrases = [phrase for phrase in phrases if schema.options or phrase not in _BARE]
        if not phrases or chance.random() < 0.1:
            return fill(
                self.frame("labelled"), label=[Piece(schema.label(chance))], value=self.values(schema)
            )
        before, _, after = chance.choice(phrases).partition("{}")
        value = self.values(schema)
        if self._counts_people(schema) and not after and before.endswith("for ") and chance.random() < 0.25:
            value = [self.head_count(schema)]
        return self._tidy([Piece(before), *value, Piece(after)], operation)

    def statement(self, schema: FieldSchema) -> Message:
        option = self._chance.choice(list(schema.options))
        statements = [words[1:] for words in schema.options[option] if words.startswith("~")]
        return [Piece(self._chance.choice(statements), schema.key, option, exact=False)] if statements else []

    def negation(self, schema: FieldSchema) -> Message:
        values = [self.value(schema)]
        if schema.options and self._chance.random() < 0.2:
            values += [Piece(self._chance.choice([" or ", " or ", " nor "])), self.value(schema, values)]
        return fill(self.frame("negations"), value=refusing(values))

    def indifference(self, schema: FieldSchema) -> Message:
        label = Piece(schema.label(self._chance), schema.key, indifferent=True, exact=False)
        return fill(self.frame("indifference"), label=[label])

    def answer(self, schema: FieldSchema) -> Message:
        """A reply that is this field's value only because it was asked for."""
        chance = self._chance
        value = self.values(schema)
        if self._counts_people(schema) and chance.random() < 0.2:
            value = [self.head_count(schema)]
        elif schema.kind in ("date", "time", "datetime") and chance.random() < 0.25:
            word = chance.choice(
                ["on ", "for "] if schema.kind != "time" else ["at ", "at ", "around ", "about "]
            )
            value = value if _NEEDS_NO_PREPOSITION.match(value[0].text) else [Piece(word), *value]
        if schema.kind == "free_text" or chance.random() < 0.45:
            return value
        return fill(self.frame("fact_answers" if schema.kind in FACTS else "answers"), value=value)

    def head_count(self, schema: FieldSchema) -> Piece:
        text, count = head_count(self._chance)
        return Piece(text, schema.key, str(count))

    def request(self, operation: OperationSchema) -> Message:
        template, message, position = self._chance.choice(operation.requests), [], 0
        for match in PLACEHOLDER.finditer(template):
            schema, option, words = operation.fields[match[1]], match[2], match[3]
            message.append(Piece(template[position : match.start()]))
            position = match.end()
            if schema.kind == "boolean":
                said = Piece(words or "", schema.key, "true", refused=option == "false", exact=False)
                message += [said] if words else self._boolean(schema)
            elif words:
                exact = option is None or len(words.split()) <= 2
                option = words if option is None and words in schema.options else option
                message.append(Piece(words, schema.key, option, exact=exact))
            else:
                message += self.values(schema)
        return self._tidy([*message, Piece(template[position:])], operation)

    def join(self, clauses: Sequence[Message]) -> Message:
        message: Message = []
        for clause in filter(None, clauses):
            joint = self._chance.choice(_JOINTS)
            if joint == ". " and message and self._chance.random() < 0.7:
                clause = [
                    replace(clause[0], text=clause[0].text[:1].upper() + clause[0].text[1:]),
                    *clause[1:],
                ]
            message += [Piece(joint), *clause] if message else clause
        return message

    def _boolean(self, schema: FieldSchema) -> Message:
        chance = self._chance
        refused = chance.random() < 0.45
        ways = schema.phrases if refused else schema.values
        if not ways or chance.random() < 0.15:
            label = re.sub(r"^(is|has|needs?|wants?|with|include) ", "", schema.label(chance))
            frames = (
                ["no {}", "without {}", "{}: no", "I don't need {}"]
                if refused
                else ["with {}", "{}: yes", "{} please"]
            )
            ways = [chance.choice(frames).format(label)]
        return [Piece(chance.choice(ways), schema.key, "true", refused, exact=False)]

    def _choice(self, schema: FieldSchema) -> Piece:
        option = self._chance.choice(list(schema.options))
        paraphrases = [words for words in schema.options[option] if not words.startswith("~")]
        if paraphrases and self._chance.random() < 0.5:
            return Piece(self._chance.choice(paraphrases), schema.key, option)
        return Piece(option.replace("_", " "), schema.key, option)

    def _open_value(self, schema: FieldSchema) -> Piece:
        chance = self._chance
        text = chance.choice(schema.values)
        if schema.kind == "text" and not text.startswith("@") and chance.random() < 0.12:
            # Unheard-of values force the model to find a value by the words around it.
            words = [self._pools.draw(chance.choice(["word", "word", "last_name"]), chance) for _ in range(3)]
            strange = " ".join(words[: chance.choice([1, 2, 2, 3])])
            return Piece(strange.title() if text[0].isupper() else strange.lower(), schema.key)
        if not text.startswith("@"):
            option = text if text.isdigit() else None
            return Piece(text, schema.key, option, verbatim=schema.kind in VERBATIM)
        if limits := re.fullmatch(r"@(\d+)-(\d+)", text):
            number = chance.randint(int(limits[1]), int(limits[2]))
            number = chance.choice([0, number * 10, number + 12]) if chance.random() < 0.04 else number
            return Piece(
                number_in_words(number) if chance.random() < 0.4 else str(number), schema.key, str(number)
            )
        if text[1:] in self._pools:
            return Piece(self._pools.draw(text[1:], chance), schema.key, verbatim=text[1:] in VERBATIM)
        return replace(self.value(self._corpus.fields[text[1:]]), field=schema.key, option=None)

    def _tidy(self, message: Message, operation: OperationSchema) -> Message:
        """Nobody says "on tomorrow"."""
        message = [piece for piece in message if piece.text]
        for at, piece in enumerate(message[1:]):
            is_date = piece.field and operation.fields[piece.field].kind in ("date", "datetime")
            if is_date and not message[at].field and _NEEDS_NO_PREPOSITION.match(piece.text):
                message[at] = Piece(re.sub(r"\bon $", "", message[at].text))
        return [piece for piece in message if piece.text]

    def _counts_people(self, schema: FieldSchema) -> bool:
        return schema.kind == "integer" and _COUNTS_PEOPLE.search(" ".join(schema.names)) is not None


def rivals(one: FieldSchema, other: FieldSchema) -> bool:
    """Whether a bare value of one could as well be the other's."""
    if one.key == other.key:
        return False
    if one.options or other.options:
        return not one.options.keys().isdisjoint(other.options)
    kinds = {one.kind, other.kind}
    if kinds <= {"integer", "number"} or kinds in ({"date", "datetime"}, {"time", "datetime"}):
        return True
    return len(kinds) == 1 and (one.kind != "text" or not set(one.values).isdisjoint(other.values))
