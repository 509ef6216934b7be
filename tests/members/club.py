"""A rowing club's API, with something for everyone, for members and for staff, and people who use it."""

import secrets

from tests.support.documents import TEXT, WHOLE, having, parameter, ref


def operation(id, summary, *parameters, body=None, **more):
    node = {"operationId": id, "summary": summary, "responses": {"200": {"description": "Done"}}, **more}
    if parameters:
        node["parameters"] = list(parameters)
    if body:
        node["requestBody"] = {"required": True, "content": {"application/json": {"schema": body}}}
    return node


def club(url="http://127.0.0.1:9", title="Osprey Rowing", **info):
    coach = TEXT | {"x-choices": {"operation": "listCoaches", "label": "name"}}
    lesson = having(people=WHOLE)
    lesson["properties"] |= {"discount": {"type": "number"}}
    for_members = {"x-members": True}
    return {
        "openapi": "3.0.3",
        "info": {"title": title, "version": "1", "contact": {"email": "club@example.org"}, **info},
        "servers": [{"url": url}],
        "security": [{"key": []}],
        "tags": [{"name": "boathouse", "description": "Behind the locked door"}, {"name": "showers"}],
        "paths": {
            "/lessons": {"post": operation("bookLesson", "Book a rowing lesson", body=ref("Lesson"))},
            "/praise": {"post": operation("praiseCoach", "Praise a coach", body=having(coach=coach))},
            "/coaches": {
                "get": operation("listCoaches", "List the coaches", **{"x-chat": False}, **for_members)
            },
            "/lockers/{locker}": {
                "post": operation(
                    "rentLocker",
                    "Rent a locker",
                    parameter("locker", WHOLE, "path"),
                    body=ref("Locker"),
                    tags=["boathouse"],
                    **for_members,
                )
            },
        },
        "components": {
            "securitySchemes": {"key": {"type": "apiKey", "in": "header", "name": "X-Club-Key"}},
            "schemas": {"Lesson": lesson, "Locker": {"type": "object", "properties": {"note": TEXT}}},
        },
    }


def closed_club(url="http://127.0.0.1:9", title="Osprey Rowing", **info):
    return club(url, title, **{"x-members": True}, **info)


class Person:
    """Over HTTP. With `signed_in`, they have a new account."""

    def __init__(self, server, signed_in=True):
        self.server, self.id, self.headers = server, f"user{secrets.token_hex(4)}", {}
        if signed_in:
            account = {"username": self.id, "name": "Ana Ruiz", "password": "three long words"}
            self.headers = {
                "Authorization": f"Bearer {self.asks('POST', '/api/account', account).json['token']}"
            }

    def asks(self, method, path, body=None):
        return self.server.request(method, path, body, headers=self.headers)

    def opens(self, **body):
        self.turn = self.asks("POST", "/api/conversations", body).json
        return self

    def says(self, *texts, **more):
        for text in texts:
            path = f"/api/conversations/{self.turn['conversation']}/messages"
            self.turn = self.asks("POST", path, {"text": text, **more}).json
            print(f"> {text}\n{self.turn['reply']}")
        return self.turn

    def rents_a_locker(self, service):
        assert self.opens(service=service).says("Rent a locker", "12")["asking"]["kind"] == "confirmation"
        return self.says("yes")
