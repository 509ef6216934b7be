"""A whole turn over HTTP, beside the two usual ways of extracting the same fields. Run it on an idle machine.

python -m benchmarks.speed
"""

from __future__ import annotations

import os
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter

import click

from benchmarks.llm_server import serving
from chatbot.caller import HttpCaller
from chatbot.turn import Chatbot
from chatbot.understanding.reader import Reader
from pptalk.models.encoder import Encoder, Floats
from pptalk.models.llm import Llm, LlmFailed
from pptalk.spec.model import Field
from pptalk.spec.reading import read_service
from pptalk.store.sqlite import SqliteStore
from pptalk.web.access import Principal
from pptalk_cli.throwaway_platform import throwaway_platform
from pptalk_registry.registry import Registry
from sample_services.catalogue import samples
from sample_services.sample import Document, load_document
from user_simulator.client import PlatformClient

QA_MODEL = "deepset/roberta-base-squad2"
LLM_MODEL = "HuggingFaceTB/SmolLM2-1.7B-Instruct"
OPENING = {"timezone": "Europe/London", "reference_time": "2026-06-10T10:00:00"}
UNUSED_ORIGIN = "https://samples.invalid"  # no conversation here gets as far as a call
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


class TimedEncoder(Encoder):
    seconds = 0.0

    def _run(self, output: str, ids: Sequence[int], traits: Sequence[int]) -> Floats:
        started = perf_counter()
        result = super()._run(output, ids, traits)
        self.seconds += perf_counter() - started
        return result


@click.command()
@click.option(
    "--llm-requests", default=3, show_default=True, help="Each takes up to a minute; 0 leaves them out."
)
def main(llm_requests: int) -> None:
    os.environ.pop("PPTALK_LLM_MODEL", None)
    messages = list(_messages())
    with tempfile.TemporaryDirectory() as folder, closing(SqliteStore(Path(folder, "store"))) as store:
        documents = [sample.document_at(UNUSED_ORIGIN) for sample in samples(store)]
        turns = _over_http(messages, documents)
        in_model = _in_the_model(messages, documents, store)
    turn = median(turns)
    click.echo(f"{len(messages)} messages, {len(documents)} businesses, {os.cpu_count()} cores")
    click.echo(
        f"whole turn over HTTP: median {turn * 1e3:.1f} ms, 95th percentile "
        f"{quantiles(turns, n=20)[-1] * 1e3:.1f} ms, {sum(in_model) / sum(turns):.0%} of it in the model"
    )
    for name, seconds in _baselines(messages, llm_requests):
        other = median(seconds)
        click.echo(
            f"{name}: median {other * 1e3:.0f} ms of {len(seconds)}; a turn takes 1/{other / turn:.1f}"
        )


def _messages() -> Iterator[Message]:
    for slug, conversations in CONVERSATIONS.items():
        operations = read_service(load_document(slug)).operations.values()
        main_operation = max(operations, key=lambda operation: len(operation.fields))
        fields = tuple(field for field in main_operation.fields.values() if field.internal is None)
        for conversation in conversations:
            yield from (Message(text, fields, not place) for place, text in enumerate(conversation))


def _over_http(messages: list[Message], documents: list[Document]) -> list[float]:
    with throwaway_platform() as (url, token):
        client = PlatformClient(url, token)
        with client.registered(documents):
            conversation = client.open(**OPENING).conversation
            for text in WARM_UP:
                client.send(conversation, text)
            seconds = []
            for message in messages:
                if message.opens:
                    conversation = client.open(**OPENING).conversation
                seconds.append(client.send(conversation, message.text).seconds)
            return seconds


def _in_the_model(messages: list[Message], documents: list[Document], store: SqliteStore) -> list[float]:
    """The same conversations again in this process, where the model's runs can be timed."""
    encoder = TimedEncoder.load()
    assert isinstance(encoder, TimedEncoder)
    registry = Registry(store)
    for document in documents:
        registry.create(document, by=Principal(None, admin=True))
    chatbot = Chatbot(store, Reader(encoder), HttpCaller(store))
    seconds = []
    for message in [*(Message(text, (), not place) for place, text in enumerate(WARM_UP)), *messages]:
        if message.opens:
            turn = chatbot.open(timezone=OPENING["timezone"], reference_time=OPENING["reference_time"])
        encoder.seconds = 0.0
        chatbot.send(turn["conversation"], message.text)
        seconds.append(encoder.seconds)
    return seconds[len(WARM_UP) :]


def _baselines(messages: list[Message], llm_requests: int) -> Iterator[tuple[str, list[float]]]:
    yield from _question_answering(messages)
    if llm_requests:
        spread = messages[:: max(1, len(messages) // llm_requests)][:llm_requests]
        yield f"{LLM_MODEL}, one extraction request", _extraction(spread)


def _question_answering(messages: list[Message]) -> Iterator[tuple[str, list[float]]]:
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
    yield f"{QA_MODEL}, a question per field", [answer(text, [[q] for q in qs]) for text, qs in asked]
    yield f"{QA_MODEL}, the questions in one batch", [answer(text, [qs]) for text, qs in asked]


def _extraction(messages: list[Message]) -> list[float]:
    """The shortest request that does the job, which is far shorter than the LLM engine's own."""
    seconds = []
    with serving(LLM_MODEL) as url:
        llm = Llm(LLM_MODEL, base_url=url, timeout=300)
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
