"""Restaurants as PPTalk documents: a whole town's, or the three of the paper."""

from __future__ import annotations

import string
from collections.abc import Mapping, Sequence

from pptalk.spec.model import Json
from user_simulator.camrest.corpus import Corpus
from user_simulator.world import World

INTENT = "BookRestaurant"
PAPER_TAGS = {
    "terrace": "Do you want a restaurant with a terrace?",
    "pets": "Will you be bringing any pets?",
    "smoking area": "Do you need a smoking area?",
}

# Owners write their own questions, so neighbouring restaurants take turns with these.
_QUESTIONS = {
    "food": ("What kind of food would you like?", "Which cuisine are you in the mood for?"),
    "area": ("Which part of town suits you?", "Where in town would you like to eat?"),
    "pricerange": ("What price range are you looking for?", "How much would you like to spend?"),
    "date": ("Which day would you like to come?", "What date is the booking for?", "When are you coming?"),
    "time": ("What time shall we expect you?", "At what hour would you like the table?"),
    "diners": ("How many people are coming?", "How large is your party?", "For how many guests?"),
    "name": ("What name should the booking be under?", "Who is the table for?"),
    "phone": ("What is your phone number?", "Please leave a number where we can reach you."),
    "smoking": ("Should your table be one for smokers?",),
}
_DESCRIPTIONS = {"food": "Type of food", "area": "Part of town", "pricerange": "Price range"}
_BOOKING: dict[str, dict[str, Json]] = {
    "date": {"type": "string", "format": "date", "description": "Day of the booking"},
    "time": {"type": "string", "description": "Time of the booking"},
    "diners": {"type": "integer", "minimum": 1, "description": "Number of people"},
    "name": {"type": "string", "description": "Name of the customer"},
    "phone": {"type": "string", "description": "Phone number of the customer"},
}
_SMOKING = {"smoking": {"type": "boolean", "description": "Whether the table is for smokers"}}


def town_world(corpus: Corpus) -> World:
    documents = []
    for index, restaurant in enumerate(corpus.restaurants):
        fields = _fields(index, restaurant, corpus.ontology, _BOOKING)
        schema = {"type": "object", "required": list(fields), "properties": fields}
        body = {"required": True, "content": {"application/json": {"schema": schema}}}
        documents.append(_document(restaurant, "post", {"requestBody": body}))
    return World(f"{len(documents)} competing restaurants", documents)


def paper_world(corpus: Corpus) -> World:
    """Section 4's food court. Like the authors' services, all are moderately priced and book with GET."""
    food_court = (
        ("green courtyard", "vegetarian", tuple(PAPER_TAGS), _BOOKING | _SMOKING),
        ("the allotment", "vegetarian", ("terrace",), _BOOKING),
        ("casa bellini", "italian", (), _BOOKING),
    )
    documents = []
    for index, (name, food, tags, booking) in enumerate(food_court):
        restaurant = {"name": name, "food": food, "pricerange": "moderate"}
        parameters = [
            {"name": field, "in": "query", "required": True, "schema": schema}
            | {key: schema.pop(key) for key in ("description", "x-custom-question")}
            for field, schema in _fields(index, restaurant, corpus.ontology, booking).items()
        ]
        documents.append(_document(restaurant, "get", {"parameters": parameters}, tags))
    return World("the paper's three restaurants", documents)


def _fields(
    index: int,
    restaurant: Mapping[str, str],
    ontology: Mapping[str, Sequence[str]],
    booking: Mapping[str, Mapping[str, Json]],
) -> dict[str, dict[str, Json]]:
    discriminative = {
        name: {
            "type": "string",
            "description": description,
            "enum": list(dict.fromkeys([*ontology[name], restaurant[name]])),
            "x-value": restaurant[name],
        }
        for name, description in _DESCRIPTIONS.items()
        if restaurant.get(name)
    }
    return {
        name: {**schema, "x-custom-question": _QUESTIONS[name][index % len(_QUESTIONS[name])]}
        for name, schema in {**discriminative, **booking}.items()
    }


def _document(
    restaurant: Mapping[str, str], method: str, inputs: Mapping[str, Json], tags: Sequence[str] = ()
) -> dict[str, Json]:
    operation = {
        "operationId": "bookRestaurant",
        "summary": "Book a table",
        "responses": {"200": {"description": "The table is booked"}},
        **inputs,
    }
    info: dict[str, Json] = {
        "title": string.capwords(restaurant["name"]),
        "version": "1",
        "x-domain": "restaurants",
    }
    if facts := {key: restaurant[key] for key in ("address", "phone", "postcode") if restaurant.get(key)}:
        info["x-facts"] = facts
    return {
        "openapi": "3.0.3",
        "info": info,
        "tags": [{"name": tag, "x-custom-question": PAPER_TAGS[tag]} for tag in tags],
        "paths": {"/bookrestaurant": {method: operation}},
    }
