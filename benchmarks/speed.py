"""A whole turn over HTTP, beside the two usual ways of extracting the same fields. Run it on an idle machine.

python -m benchmarks.speed
"""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import chain
from statistics import median, quantiles
from time import monotonic, perf_counter

import click

from benchmarks.client import Client
from benchmarks.figures import Figure, ms, print_table
from benchmarks.llm_server import serving
from pptalk.models.llm import Llm, LlmFailed
from pptalk.spec.model import Field
from pptalk.spec.operations.reading import read_service
from pptalk_cli.settings import cores
from sample_services.sample import load_document
from testbed.server import Server

Timings = list[tuple[float, float]]  # of each turn: its seconds, and those in the reader

QA_MODEL = "deepset/roberta-base-squad2"
LLM_MODEL = "HuggingFaceTB/SmolLM2-1.7B-Instruct"
OPENING = {"timezone": "Europe/London", "reference_time": "2026-06-10T10:00:00"}
LLM_TOKENS = 80  # enough for every field; a model that rambles on would flatter the ratio
WARM_UP = ["I'd like a table for two", "I also need a taxi", "and a hotel room for the night"]

# By the sample whose main operation gives the fields to extract. No message is a bare value or a
# yes, since those skip the model.
CONVERSATIONS = {
    "trattoria-lucciola": [
        ["Could you find an Italian place for Friday?", "There will be four of us, around half seven",
         "Put it under Noor Haddad please", "Sorry, make that Saturday instead"],
        ["I want to eat somewhere vegetarian", "Nothing too pricey if possible",
         "We'd love to sit outside", "Tomorrow at 1pm for three people"],
        ["Book a table at Kitsune for two on the 20th at 8pm", "The name is Tomasz Wrona",
         "Why do you need that?", "Actually we'll be five"],
        ["hi, dinner for me and my wife tonight", "anything but indian really",
         "we have a dog with us", "quarter to nine would suit us"],
    ],
    "hotel-mirador": [
        ["I need a hotel room from the 3rd to the 6th of July", "Two adults, a double if you have one",
         "My name is Adaeze Obi, email adaeze@example.com", "Could we have breakfast as well?"],
        ["Can I book a room at Hotel Mirador next Tuesday?", "Three nights, just me",
         "What kinds of room are there?", "A single will do fine"],
        ["Looking for somewhere to stay this Friday", "We'd be leaving on Monday morning",
         "A suite for the two of us", "Book it in the name of Lars Eklund"],
    ],
    "alba-taxis": [
        ["I need a taxi to the airport tomorrow at 6am", "Pick me up from 14 Orchard Lane",
         "Two passengers, and we need a child seat", "I'm Mei Tanaka, on 07700 900318"],
        ["Can you get me a cab from the station to the Royal Infirmary?", "In about twenty minutes please",
         "It's only me travelling", "No wait, take me to the university library"],
        ["taxi for 3 on saturday night", "from the theatre royal to 8 king street",
         "say half past ten", "call me on 07700 900544 when he arrives"],
    ],
}  # fmt: skip


@dataclass(frozen=True, slots=True)
class Message:
    text: str
    fields: tuple[Field, ...]
    opens: bool


@click.command()
@click.option(
    "--llm-requests", default=3, show_default=True, help="Each takes up to a minute; 0 leaves them out."
)
@click.option("--against", metavar="PROGRAM", help="Another installation's `pptalk`, to take the same turns.")
@click.option("--turns-only", is_flag=True, help="Leave out the other ways of extracting fields.")
def main(llm_requests: int, against: str | None, turns_only: bool) -> None:
    """Print a Markdown table. Exits with 1 if a target is missed."""
    started, messages = monotonic(), list(_messages())
    timed = _over_http(messages, [None, against] if against else [None])
    turn = median(seconds for seconds, _ in timed[0])
    all_met = print_table(chain(_turns(*timed), () if turns_only else _others(turn, messages, llm_requests)))
    fields = median(len(message.fields) for message in messages)
    click.echo(
        f"\n{len(messages)} messages, a median of {fields:g} fields, {cores()} cores, "
        f"{monotonic() - started:.0f} s in all."
    )
    sys.exit(not all_met)


def _turns(own: Timings, other: Timings | None = None) -> Iterator[Figure]:
    turns, in_model = zip(*own, strict=True)
    yield Figure("A whole turn over HTTP, median", ms(median(turns)), "")
    yield Figure("… 95th percentile", ms(quantiles(turns, n=20)[-1]), "")
    yield Figure("… share spent in the reader", "", f"{sum(in_model) / sum(turns):.0%}")
    if other:
        theirs = median(seconds for seconds, _ in other)
        ratio = median(turns) / theirs
        yield Figure("The other installation's median", ms(theirs), f"{ratio:.2f}", "≤ 0.6", ratio <= 0.6)


def _others(turn: float, messages: list[Message], llm_requests: int) -> Iterator[Figure]:
    def against(name: str, seconds: list[float], times: int = 0) -> Figure:
        ratio = median(seconds) / turn
        return Figure(
            name, ms(median(seconds)), f"1/{ratio:.1f}", f"≤ 1/{times}" * bool(times), ratio >= times
        )

    one_by_one, batched = _question_answering(messages)
    yield against(f"`{QA_MODEL}`, a question per field", one_by_one, 5)
    yield against("… the questions in one batch", batched)
    if llm_requests:
        spread = messages[:: max(1, len(messages) // llm_requests)][:llm_requests]
        yield against(f"`{LLM_MODEL}`, one extraction request", _extraction(spread), 100)


def _messages() -> Iterator[Message]:
    for slug, conversations in CONVERSATIONS.items():
        operations = read_service(load_document(slug)).operations.values()
        posts = (operation for operation in operations if operation.method == "POST")
        main_operation = max(posts, key=lambda operation: len(operation.fields))
        fields = tuple(field for field in main_operation.fields.values() if field.internal is None)
        for conversation in conversations:
            yield from (Message(text, fields, not place) for place, text in enumerate(conversation))


def _over_http(messages: list[Message], programs: list[str | None]) -> list[Timings]:
    """Against the demo's businesses, with the rate limiter counting as in use. The programs alternate."""
    flags, env = ("demo", "--rate-limit", "1000000/minute"), {"PPTALK_ALLOW_HOST": ""}
    with ExitStack() as running:
        clients = [Client(running.enter_context(Server(*flags, env=env, program=p))) for p in programs]
        timed: list[Timings] = [[] for _ in clients]
        for client in clients:
            client.talk(WARM_UP)
        for message in messages:
            if message.opens:
                conversations = [client.open(**OPENING) for client in clients]
            for own, client, conversation in zip(timed, clients, conversations, strict=True):
                own.append(client.say_and_split(conversation, message.text))
        return timed


def _question_answering(messages: list[Message]) -> tuple[list[float], list[float]]:
    import torch
    from transformers import AutoModelForQuestionAnswering, AutoTokenizer

    tokenizer = AutoTokenizer.from_pretrained(QA_MODEL)
    model = AutoModelForQuestionAnswering.from_pretrained(QA_MODEL).eval()

    def answer(text: str, batches: list[list[str]]) -> float:
        started = perf_counter()
        with torch.inference_mode():
            for questions in batches:
                model(**tokenizer(questions, [text] * len(questions), padding=True, return_tensors="pt"))
        return perf_counter() - started

    answer(WARM_UP[0], [["How many?"]])
    asked = [(message.text, [field.question for field in message.fields]) for message in messages]
    return (
        [answer(text, [[question] for question in questions]) for text, questions in asked],
        [answer(text, [questions]) for text, questions in asked],
    )


def _extraction(messages: list[Message]) -> list[float]:
    """The shortest request that does the job, which is far shorter than the LLM engine's own."""
    seconds = []
    with serving(LLM_MODEL) as url:
        llm = Llm(LLM_MODEL, base_url=url, timeout=300, most_tokens=LLM_TOKENS)
        llm.warm_up()
        for message in messages:
            schema = {"type": "object", "properties": {f.name: {"type": "string"} for f in message.fields}}
            started = perf_counter()
            try:
                llm.ask_json("Extract the values that the message gives.", message.text, schema)
            except LlmFailed as failure:
                if not failure.tokens:  # broken JSON took its time all the same; no answer is no measurement
                    raise click.ClickException(f"{LLM_MODEL} did not answer: {failure}") from failure
            seconds.append(perf_counter() - started)
    return seconds


if __name__ == "__main__":
    main()
