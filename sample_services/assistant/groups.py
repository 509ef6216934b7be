"""Groups: whoever creates one leads it, and nobody outside it sees it."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, replace

from pptalk.spec.words import listed
from pptalk.store.contract import Store
from pptalk.web.problems import ApiError
from sample_services.assistant.people import People
from sample_services.assistant.post import Letter, Post
from sample_services.assistant.records import Records
from sample_services.assistant.visit import Handler, Reply, Visit
from sample_services.assistant.words import counted, skeleton

# No account's id begins with a star.
ALL_STUDENTS, EVERYONE = "*students", "*everyone"


@dataclass(frozen=True, slots=True)
class Group:
    id: str  # a later group of the same name has another
    name: str
    leader: str
    members: tuple[str, ...]  # without the leader


class Groups:
    def __init__(self, store: Store, people: People, post: Post) -> None:
        # Kept under the skeleton of the name, which makes names unique.
        self.records = Records(
            store, "assistant_groups", Group, lambda g: {"id": g.id, "person": [g.leader, *g.members]}
        )
        self.on_delete: Callable[[Group], None] = lambda _group: None
        self._people, self._post = people, post

    @property
    def handlers(self) -> dict[str, Handler]:
        return {
            "createGroup": self._create,
            "listGroups": self._list,
            "listGroupMembers": self._list_members,
            "addGroupMembers": self._add,
            "removeGroupMembers": self._remove,
            "leaveGroup": self._leave,
            "deleteGroup": self._delete,
            "memberChoices": self._member_choices,
            # Also for what only a leader may do: a member who names a group is then told who leads it.
            "groupChoices": lambda visit: _choices(self.of(visit.user)),
        }

    def of(self, user: str) -> list[Group]:
        return list(self.records.find(person=user))

    def named_by(self, visit: Visit) -> Group:
        group = next(self.records.find(id=visit.values["group"], person=visit.user), None)
        if group is None:
            raise ApiError(404, "You are in no such group.", field="group")
        return group

    def led_by(self, visit: Visit, deed: str) -> Group:
        group = self.named_by(visit)
        if group.leader != visit.user:
            leader = self._people.name(group.leader)
            raise ApiError(403, f"Only {leader}, who leads {group.name}, can {deed}.", field="group")
        return group

    def take_out(self, group: Group, users: Collection[str]) -> None:
        """Their feedback stays: what vanished with a member would be known for theirs."""
        self._set_members(group, lambda members: tuple(m for m in members if m not in users))

    def dissolve(self, group: Group) -> None:
        self.on_delete(group)
        self.records.delete(skeleton(group.name))

    def _set_members(self, group: Group, edit: Callable[[tuple[str, ...]], tuple[str, ...]]) -> None:
        self.records.change(
            skeleton(group.name), lambda g: replace(g, members=edit(g.members)) if g.id == group.id else g
        )

    def _create(self, visit: Visit) -> Reply:
        name = " ".join(visit.values["group_name"].split())
        if not skeleton(name):
            raise ApiError(400, "A group's name needs a letter or a digit.", field="group_name")
        group = Group(visit.id, name, visit.user, self._members(visit))
        if not group.members:
            raise ApiError(400, "A group needs somebody in it besides you.", field="members")
        if not self.records.create(skeleton(name), group) and self.records.get(skeleton(name)) != group:
            raise ApiError(409, f"There is already a group called {name}.", field="group_name")
        self._tell(group.members, visit, f"added you to the group {name}")
        return {
            "message": f"{name} is set up, {visit.called}: you lead {counted(len(group.members), 'member')}."
        }

    def _add(self, visit: Visit) -> Reply:
        group, named = self.led_by(visit, "add members"), self._members(visit)
        new = [user for user in named if user not in group.members]
        if not new:
            whom = f"{self._names(named)} {'is' if len(named) == 1 else 'are'}" if named else "You are"
            raise ApiError(409, f"{whom} already in {group.name}.", field="members")
        self._set_members(group, lambda members: tuple(dict.fromkeys([*members, *new])))
        self._tell(new, visit, f"added you to the group {group.name}")
        size = counted(len(group.members) + len(new), "member")
        done = f"I have added {self._names(new)} to {group.name}, which now has {size}"
        return {"message": f"Done, {visit.called}. {done}."}

    def _remove(self, visit: Visit) -> Reply:
        group, named = self.led_by(visit, "remove members"), self._members(visit)
        leaving = [user for user in named if user in group.members]
        if visit.user in visit.values["members"]:
            raise ApiError(409, f"You lead {group.name}, so you cannot be removed from it.", field="members")
        # One wrong name may be a slip for another, so nobody is removed.
        if outside := [user for user in visit.values["members"] if user in named and user not in leaving]:
            verb = "is" if len(outside) == 1 else "are"
            raise ApiError(409, f"{self._names(outside)} {verb} not in {group.name}.", field="members")
        if not leaving:
            raise ApiError(409, f"{group.name} has no such members.", field="members")
        self.take_out(group, leaving)
        self._tell(leaving, visit, f"removed you from the group {group.name}")
        size = counted(len(group.members) - len(leaving), "member")
        done = f"I have removed {self._names(leaving)} from {group.name}, which now has {size}"
        return {"message": f"Done, {visit.called}. {done}."}

    def _names(self, users: Iterable[str]) -> str:
        return listed(sorted(map(self._people.name, users)), "and", most=200)

    def _members(self, visit: Visit) -> tuple[str, ...]:
        """Whom the request names, apart from its sender."""
        wanted, everyone = set(visit.values["members"]), self._people.everyone()
        if wanted - {person.id for person in everyone} - {ALL_STUDENTS, EVERYONE}:
            raise ApiError(404, "Every member must be somebody who uses the assistant.", field="members")
        return tuple(
            person.id
            for person in everyone
            if person.id != visit.user
            and ({person.id, EVERYONE} & wanted or (ALL_STUDENTS in wanted and not person.teaches))
        )

    def _list(self, visit: Visit) -> Reply:
        groups = [
            {
                "group": group.id,
                "summary": f"{group.name}: {counted(len(group.members), 'member')}, led by "
                + ("you" if group.leader == visit.user else self._people.name(group.leader)),
            }
            for group in self.of(visit.user)
        ]
        count = counted(len(groups), "group") if groups else "no group yet"
        return {"message": f"You are in {count}, {visit.called}.", "groups": groups}

    def _list_members(self, visit: Visit) -> Reply:
        group = self.named_by(visit)
        members = (
            f"Its members are {self._names(group.members)}" if group.members else "It has no members left"
        )
        return {"message": f"{self._people.name(group.leader)} leads {group.name}. {members}."}

    def _leave(self, visit: Visit) -> Reply:
        group = self.named_by(visit)
        if group.leader == visit.user:
            detail = f"You lead {group.name}, so you can delete it but not leave it."
            raise ApiError(409, detail, field="group")
        self.take_out(group, {visit.user})
        self._tell([group.leader], visit, f"left the group {group.name}")
        return {"message": f"You have left {group.name}, {visit.called}."}

    def _delete(self, visit: Visit) -> Reply:
        group = self.led_by(visit, "delete it")
        self.dissolve(group)
        self._tell(group.members, visit, f"deleted the group {group.name}")
        return {"message": f"{group.name} is deleted, {visit.called}, with its questions and their answers."}

    def _member_choices(self, visit: Visit) -> Reply:
        crowds = [{"id": ALL_STUDENTS, "label": "all students"}, {"id": EVERYONE, "label": "everyone"}]
        return {"choices": self._people.handlers["peopleChoices"](visit)["choices"] + crowds}

    def _tell(self, users: Iterable[str], visit: Visit, deed: str) -> None:
        text = f"{self._people.name(visit.user)} {deed}."
        self._post.deliver(Letter(visit.id, "update", user, visit.user, text, visit.now) for user in users)


def _choices(groups: Iterable[Group]) -> Reply:
    return {"choices": [{"id": group.id, "label": group.name} for group in groups]}
