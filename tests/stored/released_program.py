"""Written against the docs of release 6f67b2b, where it also runs. Never adapt it to a later version.

Its arguments are a data folder and the address of a server that takes the laundry's orders.
"""

import json
import sys
from datetime import date, time, timedelta

from chatbot.understanding.values.contacts import find_emails, find_phones, find_references
from chatbot.understanding.values.dates import find_dates
from chatbot.understanding.values.durations import find_durations
from chatbot.understanding.values.head_counts import find_head_counts
from chatbot.understanding.values.numbers import find_numbers
from chatbot.understanding.values.options import find_options
from chatbot.understanding.values.positions import find_position
from chatbot.understanding.values.times import find_times
from pptalk.spec.problems import SpecError
from pptalk.store.contract import StoreUnavailable
from pptalk.vault import ApiKey, Basic, Bearer, ClientCredentials, Secret
from pptalk_cli.embedded import PPTalk

data, url = sys.argv[1:]
spec = json.load(sys.stdin)


def values(mentions):
    return [mention.value for mention in mentions]


def raised(kind, action):
    try:
        action()
    except kind as error:
        return error
    raise AssertionError(f"No {kind.__name__} was raised")


with PPTalk(allow_hosts=["127.0.0.1"], data=data, mongo_uri=None) as bot:
    service = bot.register(spec, id="laundry")
    for credential in (
        ApiKey("k", name="X-Key", location="header"),
        Basic("maud", "p"),
        ClientCredentials(f"{url}/token", "id", "s", scope="wash"),
        Secret("pin", "1234"),
    ):
        bot.vault.put(service, url, credential)
    bot.remove(service)

    bot.vault.put(bot.register(spec), url, Bearer("sesame"))
    conversation = bot.open(timezone="Europe/London", reference_time="2027-03-01T09:00")["conversation"]
    for text in ("Collect my washing", "3", "yes", "yes"):
        turn = bot.send(conversation, text, message_id=text, command=None)
    assert [call["status"] for call in turn["calls"]] == [201], turn

    problem = raised(SpecError, lambda: bot.register({"openapi": "3.0.3"})).problems[0]
    assert problem.message and isinstance(problem.pointer, str) and isinstance(problem.fix, str)
    raised(LookupError, lambda: bot.send("none such", "hello"))
    raised(ValueError, lambda: bot.open(timezone="Atlantis"))
raised(StoreUnavailable, lambda: PPTalk(data=f"{data}/pptalk.sqlite3/not a folder"))

assert values(find_dates("on the 4th of May", date(2027, 3, 1))) == [date(2027, 5, 4)]
assert values(find_times("at 6.15 pm", time(9), asked=False)) == [time(18, 15)]
assert values(find_durations("for two hours")) == [timedelta(hours=2)]
assert values(find_head_counts("two adults and three children")) == values(find_numbers("five bags")) == [5]
assert values(find_emails("I'm wren@example.com")) == ["wren@example.com"]
assert values(find_references("it is BK-20417")) == ["BK-20417"]
assert len(find_phones("ring 01632 960417")) == 1
assert values(find_options("folded, please", {"fold": ["folded"], "hang": ["on hangers"]})) == ["fold"]
assert find_position("the second one", 3) == 1
