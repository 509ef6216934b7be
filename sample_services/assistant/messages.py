"""Messages to one person, and announcements to a group."""

from __future__ import annotations

from pptalk.web.problems import ApiError
from sample_services.assistant.groups import Groups
from sample_services.assistant.people import People
from sample_services.assistant.post import Letter, Post
from sample_services.assistant.summaries import Summariser
from sample_services.assistant.visit import Handler, Reply, Visit
from sample_services.assistant.words import counted


class Messages:
    def __init__(self, people: People, groups: Groups, post: Post, summariser: Summariser) -> None:
        self._people, self._groups, self._post, self._summariser = people, groups, post, summariser

    @property
    def handlers(self) -> dict[str, Handler]:
        return {"sendMessage": self._send, "sendAnnouncement": self._announce}

    def _send(self, visit: Visit) -> Reply:
        recipient, text = self._people.other(visit, "recipient"), visit.values["message"]
        sender = None if visit.values.get("anonymous") else visit.user
        gist = self._summariser.of_message(text)
        self._post.deliver(
            [Letter(visit.id, "message", recipient.id, sender, text, visit.now, gist=gist, author=visit.user)]
        )
        signed = "under your name" if sender else "without your name"
        return {"message": f"Your message has gone to {recipient.name} {signed}, {visit.called}."}

    def _announce(self, visit: Visit) -> Reply:
        group, text = self._groups.led_by(visit, "make announcements"), visit.values["announcement"]
        if not group.members:
            raise ApiError(409, f"{group.name} has no members, so nobody would read it.", field="group")
        gist = self._summariser.of_message(text)
        self._post.deliver(
            Letter(visit.id, "announcement", member, visit.user, text, visit.now, group.name, gist)
            for member in group.members
        )
        reached = counted(len(group.members), "member")
        return {"message": f"Your announcement has gone to the {reached} of {group.name}, {visit.called}."}
