"""Businesses for the conversation tests, written as briefly as a document allows."""

FOODS = ["italian", "greek", "korean", "vegetarian", "thai"]
PRICES = ["cheap", "moderate", "expensive"]


def text(description, **more):
    return {"type": "string", "description": description, **more}


def day(description):
    return text(description, format="date")


def hour(description):
    return text(description, format="time")


def count(description, most):
    return {"type": "integer", "description": description, "minimum": 1, "maximum": most}


def several(description, options):
    return {"type": "array", "description": description, "items": {"type": "string", "enum": options}}


def operation(name, summary, required, optional=None, method="post", **more):
    fields = {**required, **(optional or {})}
    described = {"operationId": name, "summary": summary, "responses": {"200": {"description": "OK"}}, **more}
    if method == "get":
        described["parameters"] = [
            {"name": key, "in": "query", "required": key in required, "schema": schema}
            for key, schema in fields.items()
        ]
    else:
        body = {"type": "object", "properties": fields} | ({"required": list(required)} if required else {})
        described["requestBody"] = {"content": {"application/json": {"schema": body}}}
    return {f"/{name}": {method: described}}


def business(title, domain, *operations, tags=(), facts=None):
    return {
        "openapi": "3.0.3",
        "info": {"title": title, "version": "1", "x-domain": domain, "x-facts": facts or {}},
        "tags": [{"name": tag} for tag in tags],
        "paths": {path: item for paths in operations for path, item in paths.items()},
    }


def restaurant(title, food, price, tags=(), *, name="bookRestaurant", party="diners", most=12):
    required = {
        party: count("Number of people", most),
        "date": day("Day of the booking"),
        "time": hour("Time of the booking"),
        "name": text("Name for the booking"),
    }
    optional = {
        "food": text("Type of food", enum=FOODS, **{"x-value": food}),
        "pricerange": text("Price range", enum=PRICES, **{"x-value": price}),
    }
    return business(
        title,
        "restaurants",
        operation(name, "Book a table", required, optional),
        operation("cancelBooking", "Cancel a table booking", {"reference": text("Booking reference")}),
        tags=tags,
        facts={"address": "4 Quay Steps", "opening hours": "noon to 23:00"},
    )


STAY = {"check_in": day("Day of arrival"), "check_out": day("Day of departure")}
TOWN = {
    "lucia": restaurant("Casa Lucia", "italian", "cheap", ["terrace"]),
    "vesuvio": restaurant(
        "Vesuvio", "italian", "cheap", ["live music"], name="reserveTable", party="party_size"
    ),
    "medici": restaurant("The Medici Rooms", "italian", "expensive", most=6),
    "olympia": restaurant("Olympia Taverna", "greek", "moderate", ["pet-friendly"]),
    "inn": business(
        "Lantern Inn",
        "hotels",
        operation(
            "bookRoom",
            "Book a hotel room",
            {
                **STAY,
                "room": text("Kind of room", enum=["single", "double", "suite"]),
                "name": text("Name of the guest"),
                "email": text("Email address", format="email"),
            },
            {"parking": {"type": "boolean", "description": "Whether a parking space is needed"}},
        ),
        operation("listRooms", "List the rooms that are free", STAY, method="get"),
    ),
    "rail": business(
        "Coast Rail",
        "trains",
        operation(
            "buyTrainTicket",
            "Buy a train ticket",
            {
                "origin": text("Station the journey starts from"),
                "destination": text("Station the journey ends at"),
                "date": day("Day of travel"),
                "name": text("Name of the passenger"),
            },
        ),
    ),
    "bakery": business(
        "Crumb Bakery",
        "bakeries",
        operation(
            "orderCake",
            "Order a cake",
            {
                "date": day("Day of collection"),
                "toppings": several("Toppings on the cake", ["cherries", "walnuts", "fudge", "sprinkles"]),
                "message": text("Message written on the cake"),
            },
        ),
    ),
    "clinic": business(
        "Harbour Clinic",
        "doctors",
        operation(
            "bookAppointment",
            "Book an appointment with a doctor",
            {"date_of_birth": day("The patient's date of birth"), "starts": text("When", format="date-time")},
        ),
    ),
}
