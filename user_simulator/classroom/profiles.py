"""The people of a simulated class, each with things to do."""

from __future__ import annotations

from dataclasses import dataclass, field
from random import Random

from user_simulator.classroom.script import Script, script

NOTIFICATION_WEIGHT, TASK_WEIGHT = 2.5, 1.0
_SECOND_COURSE_SIZE = 10
_TEACHING = (
    "SendAnnouncement",
    "RequestFeedback",
    "ListGroupMembers",
    "RequestAppointment",
    "SendMessage",
    "ListAppointments",
)
# Tasks that follow from one another stay together.
_STUDYING = (
    ("RequestAppointment", "ListAppointments"),
    ("RequestAppointment", "RescheduleAppointment"),
    ("RequestAppointment", "CancelAppointment"),
    ("SendMessage",),
    ("SendMessage",),
    ("CreateGroup", "SendAnnouncement"),
    ("CreateGroup", "DeleteGroup"),
    ("CreateGroup", "AddGroupMembers"),
    ("CreateGroup", "RemoveGroupMembers"),
    ("ListGroups", "LeaveGroup"),
    ("ListGroupMembers",),
    ("ListPeople",),
    ("SetNickname", "ShowNickname"),
    ("none",),
)


@dataclass(slots=True)
class Profile:
    name: str
    style: str
    course: str = ""  # that they teach
    courses: list[str] = field(default_factory=list)  # that they take
    to_do: list[str] = field(default_factory=list)
    notifications: int = 0

    @property
    def id(self) -> str:
        return ".".join(self.name.lower().split()[-2:])

    @property
    def weight(self) -> float:
        return NOTIFICATION_WEIGHT * self.notifications + TASK_WEIGHT * len(self.to_do)


def new_class(teachers: int, students: int, rng: Random, words: Script | None = None) -> list[Profile]:
    """Everyone takes the first course, and ten drawn at random take the second as well."""
    words = words or script()
    pupils = [Profile(name, rng.choice(words["styles"])) for name in words["students"][:students]]
    for pupil in pupils:
        pupil.to_do = [task for tasks in rng.sample(_STUDYING, 2) for task in tasks]
    staff: list[Profile] = []
    for name, course in list(zip(words["teachers"], words["courses"], strict=True))[:teachers]:
        for pupil in rng.sample(pupils, min(students, _SECOND_COURSE_SIZE)) if staff else pupils:
            pupil.courses.append(course)
        to_do = [
            "CreateGroup",
            *rng.sample(_TEACHING, len(_TEACHING)),
            "RemoveGroupMembers",
            "AddGroupMembers",
        ]
        staff.append(Profile(name, rng.choice(words["styles"]), course, to_do=to_do))
    return staff + pupils


def next_speaker(everyone: list[Profile], last: Profile | None, rng: Random) -> Profile | None:
    """Never the last speaker again, unless nobody else has anything to do."""
    waiting = [person for person in everyone if person.weight]
    others = [person for person in waiting if person is not last] or waiting
    return rng.choices(others, [person.weight for person in others])[0] if others else None
