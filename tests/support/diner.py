"""Acts as the person in a conversation test."""

WEDNESDAY = "2025-03-12T10:00:00"


class Diner:
    def __init__(self, chatbot, user=None, **opening):
        self.chatbot, self.user = chatbot, user
        self.turn = chatbot.open(**{"timezone": "Europe/London", "reference_time": WEDNESDAY, **opening})
        self.conversation = self.turn["conversation"]

    def says(self, *texts, **more):
        for text in texts:
            self.turn = self.chatbot.send(self.conversation, text, user=self.user, **more)
            print(f"> {text}\n{self.reply}   {self.turn['why']['understood']}")
        return self.turn

    def presses(self, label):
        [choice] = [choice for choice in self.turn["choices"] if choice["label"] == label]
        return self.says(label, command=choice.get("command"))

    @property
    def reply(self):
        return self.turn["reply"]

    @property
    def values(self):
        return self.turn["values"]

    @property
    def business(self):
        return (self.turn["service"] or {}).get("name")

    @property
    def is_asked(self):
        """The field or tag that the bot asks about, else the kind of question, else None."""
        asking = self.turn["asking"]
        return asking and (asking["name"] or asking["kind"])
