"""Calls the assistant as the platform does, for one member of the demo's class. No model is involved."""

from chatbot.accounts.notifications import Notifications

MONDAY = "2027-03-01T08:00:00+00:00"
CREDENTIAL = "only-the-platform-has-this"
HELEN, AMIR, LUCIA, PRIYA = "demo:helen", "demo:amir", "demo:lucia", "demo:priya"
BECKER, WHITLOCK = "demo:sam.becker", "demo:sam.whitlock"
BIOLOGY, CHESS, LAB_QUESTION = "demo-biology", "demo-chess", "demo-lab"


class Classmate:
    def __init__(self, sample, store, user):
        self.sample, self.store, self.user = sample, store, user
        self.now, self.timezone = MONDAY, "UTC"

    def tries(self, operation, *, key=None, credential=CREDENTIAL, **values):
        [(path, method)] = [
            (path, method)
            for path, methods in self.sample.document["paths"].items()
            for method, described in methods.items()
            if described["operationId"] == operation
        ]
        headers = {"Authorization": f"Bearer {credential}", **({"Idempotency-Key": key} if key else {})}
        return self.sample.app.test_client().open(
            self.sample.prefix + path.format_map(values),
            method=method.upper(),
            query_string={"user": self.user, "now": self.now, "timezone": self.timezone},
            headers=headers,
            json=values,
        )

    def does(self, operation, **values):
        response = self.tries(operation, **values)
        assert response.status_code == 200, response.json
        return response.json

    def is_refused(self, status, operation, **values):
        response = self.tries(operation, **values)
        assert response.status_code == status, response.json
        return response.json

    def choices(self, operation):
        """Ids by label."""
        return {choice["label"]: choice["id"] for choice in self.does(operation)["choices"]}

    def inbox(self):
        return [item["summary"] for item in self.does("checkInbox")["items"]]

    def invitation(self):
        return Notifications(self.store).invitation(self.user)

    def presses(self, label):
        """A button of the newest invitation."""
        invitation = self.invitation()
        [answer] = [answer for answer in invitation.answers if answer.label == label]
        return self.does(invitation.operation, **invitation.values_of(answer))

    def notifications(self):
        return [each["text"] for each in Notifications(self.store).take(self.user)]
