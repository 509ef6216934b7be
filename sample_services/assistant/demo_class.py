"""The small class that the demo opens with."""

from __future__ import annotations

from datetime import UTC, datetime

from sample_services.assistant.feedback import Answer, Question
from sample_services.assistant.groups import Group
from sample_services.assistant.people import Person
from sample_services.assistant.post import Letter
from sample_services.assistant.service import Assistant
from sample_services.assistant.words import skeleton

# Two share a first name, so that the chat has a reason to ask which is meant.
CLASS = (
    Person("demo:helen", "Dr Helen Okafor"),
    Person("demo:amir", "Amir Haddad"),
    Person("demo:lucia", "Lucia Ferrer"),
    Person("demo:priya", "Priya Raman"),
    Person("demo:sam.becker", "Sam Becker"),
    Person("demo:sam.whitlock", "Sam Whitlock"),
)


def enrol_class(assistant: Assistant) -> None:
    """Only the first start fills the class, so what its members then do lasts."""
    newcomers = [person for person in CLASS if assistant.people.records.create(person.id, person)]
    if not newcomers:
        return
    teacher, amir, lucia, priya, becker, whitlock = (person.id for person in CLASS)
    biology = Group("demo-biology", "Biology 101", teacher, (amir, lucia, priya, becker, whitlock))
    for group in (biology, Group("demo-chess", "Chess Club", priya, (amir, becker))):
        assistant.groups.records.create(skeleton(group.name), group)
    question = Question("demo-lab", biology.id, biology.name, teacher, "How did the microscope lab go?")
    assistant.feedback.questions.create(question.id, question)
    for answer in (
        Answer(question.id, lucia, False, "I enjoyed it. We needed more time to prepare the slides."),
        Answer(question.id, whitlock, True, "There was too little time for the slides, so ours were blurry."),
    ):
        assistant.feedback.answers.create(answer.key, answer)
    welcome, now = (
        "Welcome to the course! Ask me for an appointment whenever you are stuck.",
        datetime.now(UTC),
    )
    for member in biology.members:
        letter = Letter("demo-welcome", "announcement", member, teacher, welcome, now, biology.name)
        assistant.post.letters.create(letter.key, letter)
