"""A leader's questions to a group, and its members' answers."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from time import time

from pptalk.store.contract import Store
from pptalk.web.problems import ApiError
from sample_services.assistant.groups import Group, Groups
from sample_services.assistant.people import People
from sample_services.assistant.post import Letter, Post
from sample_services.assistant.records import Records
from sample_services.assistant.summaries import Summariser
from sample_services.assistant.visit import PAGE, Handler, Reply, Visit
from sample_services.assistant.words import counted, excerpt


@dataclass(frozen=True, slots=True)
class Question:
    id: str
    group: str
    group_name: str
    leader: str
    text: str
    asked: float = field(default_factory=time)
    shown: int = 0  # how far its leader has read through the answers


@dataclass(frozen=True, slots=True)
class Answer:
    question: str
    author: str
    anonymous: bool
    text: str

    @property
    def sort(self) -> str:
        return "anonymous" if self.anonymous else "signed"

    @property
    def key(self) -> str:
        # Each member may give one answer of each sort, so signing one does not rule them out of the other.
        return f"{self.question}/{self.author}/{self.sort}"


class Feedback:
    def __init__(
        self, store: Store, people: People, groups: Groups, post: Post, summariser: Summariser
    ) -> None:
        self.questions = Records(
            store, "assistant_questions", Question, lambda q: {"group": q.group, "leader": q.leader}
        )
        self.answers = Records(
            store, "assistant_answers", Answer, lambda a: {"question": a.question, "author": a.author}
        )
        self._people, self._groups, self._post, self._summariser = people, groups, post, summariser
        groups.on_delete = self._forget

    @property
    def handlers(self) -> dict[str, Handler]:
        return {
            "requestFeedback": self._request,
            "giveFeedback": self._give,
            "withdrawFeedback": self._withdraw,
            "checkFeedback": self._check,
            "openQuestionChoices": lambda v: _choices(self.unanswered(v.user) or self._put_to(v.user)),
            "ownQuestionChoices": lambda visit: _choices(self.questions.find(leader=visit.user)),
            "ownAnswerChoices": self._own_answer_choices,
        }

    def answers_to(self, question: Question) -> list[Answer]:
        # By their words: the store's order is by author, and the order of arrival would be a clue too.
        return sorted(self.answers.find(question=question.id), key=lambda a: (a.text, a.anonymous))

    def given_by(self, user: str) -> list[tuple[Question, Answer]]:
        """Newest question first, also from groups that they have left."""
        pairs = ((self.questions.get(answer.question), answer) for answer in self.answers.find(author=user))
        return sorted(((q, answer) for q, answer in pairs if q), key=lambda pair: -pair[0].asked)

    def unanswered(self, user: str) -> list[Question]:
        answered = {answer.question for answer in self.answers.find(author=user)}
        return [question for question in self._put_to(user) if question.id not in answered]

    def _put_to(self, user: str) -> list[Question]:
        groups = [group for group in self._groups.of(user) if group.leader != user]
        return _newest_first(q for group in groups for q in self.questions.find(group=group.id))

    def _request(self, visit: Visit) -> Reply:
        group = self._groups.led_by(visit, "ask it for feedback")
        question = Question(visit.id, group.id, group.name, visit.user, visit.values["question"])
        self.questions.create(question.id, question)
        news = self.as_asked(question)
        self._post.deliver(
            (Letter(visit.id, "update", member, visit.user, news, visit.now) for member in group.members),
            to_act_on=True,
        )
        return {"message": f"I have asked {group.name}, {visit.called}. I'll tell you as answers come in."}

    def as_asked(self, question: Question) -> str:
        return (
            f"{self._people.name(question.leader)} asks {question.group_name} for feedback: {question.text}"
        )

    def _give(self, visit: Visit) -> Reply:
        question = next((q for q in self._put_to(visit.user) if q.id == visit.values["topic"]), None)
        group = question and next(self._groups.records.find(id=question.group), None)
        if not question or not group:
            raise ApiError(404, "No such question was put to you.", field="topic")
        answer = Answer(question.id, visit.user, visit.values["anonymous"], visit.values["feedback"])
        leader = self._people.name(question.leader)
        if answer.anonymous and len(group.members) < 2:
            detail = f"You are the only member of {group.name}, so {leader} would know that it was you."
            raise ApiError(409, detail, field="anonymous")
        replaces = not self.answers.create(answer.key, answer) and self.answers.get(answer.key) != answer
        self.answers.change(answer.key, lambda _earlier: answer)
        self.questions.change(question.id, lambda current: replace(current, shown=0))
        news = f"There is new feedback from {group.name} on “{excerpt(question.text)}”"
        self._post.deliver([Letter(visit.id, "update", question.leader, None, news, visit.now)])
        signed = "without your name" if answer.anonymous else "under your name"
        instead = ", in place of your earlier one" if replaces else ""
        seen = f"{leader} will see your answer {signed}{instead}"
        return {"message": f"Thank you, {visit.called}. {seen}. You can ask me to withdraw it."}

    def _withdraw(self, visit: Visit) -> Reply:
        """Nobody is told, since the moment would be a clue to the author."""
        for question, answer in self.given_by(visit.user):
            if answer.key == visit.values["given"]:
                self.answers.delete(answer.key)
                self.questions.change(question.id, lambda current: replace(current, shown=0))
                done = f"Your answer to “{excerpt(question.text)}” is withdrawn, {visit.called}."
                return {"message": f"{done} {self._people.name(question.leader)} can no longer read it."}
        raise ApiError(404, "You have given no such feedback. It may be withdrawn already.", field="given")

    def _own_answer_choices(self, visit: Visit) -> Reply:
        labels = {
            a.key: f"{q.group_name}: {excerpt(q.text, 60)} “{excerpt(a.text, 60)}” ({a.sort})"
            for q, a in self.given_by(visit.user)
        }
        return {"choices": [{"id": key, "label": label} for key, label in labels.items()]}

    def _check(self, visit: Visit) -> Reply:
        question = self.questions.get(visit.values["topic"])
        if question is None or question.leader != visit.user:
            raise ApiError(404, "You have asked no such question.", field="topic")
        answers = self.answers_to(question)
        gist = self._summariser.of_answers(question.text, [answer.text for answer in answers])
        lines = [f"{'Anonymous' if a.anonymous else self._people.name(a.author)}: {a.text}" for a in answers]
        count = counted(len(answers), "answer") if answers else "no answers yet"
        opening = f"“{excerpt(question.text)}” has {count}, {visit.called}."
        first, last = question.shown, min(question.shown + PAGE, len(lines))
        self.questions.change(question.id, lambda q: replace(q, shown=last if last < len(lines) else 0))
        parts = [
            opening,
            f"In short: {gist}" if gist else "",
            f"Here are answers {first + 1} to {last}." if len(lines) > PAGE else "",
            "Ask again for the rest." if last < len(lines) else "",
        ]
        return {
            "message": " ".join(filter(None, parts)),
            "answers": [{"summary": line} for line in lines[first:last]],
        }

    def _forget(self, group: Group) -> None:
        for question in list(self.questions.find(group=group.id)):
            for answer in list(self.answers.find(question=question.id)):
                self.answers.delete(answer.key)
            self.questions.delete(question.id)


def _newest_first(questions: Iterable[Question]) -> list[Question]:
    return sorted(questions, key=lambda question: -question.asked)


def _choices(questions: Iterable[Question]) -> Reply:
    labels = {q.id: f"{q.group_name}: {excerpt(q.text)}" for q in _newest_first(questions)}
    return {"choices": [{"id": key, "label": label} for key, label in labels.items()]}
