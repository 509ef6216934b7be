"""A small service that really keeps records, as a FastAPI developer might write it."""

import re
from copy import deepcopy

from testbed.recorder import Answer
from training.decider.api_notation import document

BIG = 9_007_199_254_740_993  # which JavaScript would round
_CUSTOMER = "name!; email:email; phone; notes; tags[]; discount:integer"
_BOAT, _JOB = "name; customer_id:integer; insured:boolean", "title; state; mechanic_id:integer"
DOCUMENT = document({
    "title": "Creek Boatyard",
    "things": {
        "Customer": f"id:integer; {_CUSTOMER}",
        "Boat": "id:integer; name; customer:Customer; insured:boolean; berth:integer",
        "Job": "id:integer; number:integer; title; state(open,closed); mechanic:Mechanic",
        "Mechanic": "id:integer; username; full_name",
    },
    "routes": f"""
        GET /customers | listCustomers | List customers | search; page:integer | results:Customer[]
        POST /customers | createCustomer | Create a customer | {_CUSTOMER} | -
        GET /customers/{{customer_id:integer}} | getCustomer | Get a customer | - | Customer
        PUT /customers/{{customer_id:integer}} | updateCustomer | Update a customer | {_CUSTOMER} | Customer
        DELETE /customers/{{customer_id:integer}} | deleteCustomer | Delete a customer | - | -
        GET /boats | listBoats | List boats | - | Boat[]
        GET /boats/{{id:integer}} | getBoat | Get a boat | - | Boat
        PATCH /boats/{{id:integer}} | updateBoat | Update a boat | {_BOAT} | Boat
        DELETE /boats/{{id:integer}} | deleteBoat | Delete a boat | - | -
        GET /boats/{{id:integer}}/jobs | listJobs | List a boat's jobs | state(open,closed,all) | Job[]
        POST /boats/{{id:integer}}/jobs | createJob | Create a job | title | Job
        GET /boats/{{id:integer}}/jobs/{{number:integer}} | getJob | Get a job | - | Job
        PATCH /boats/{{id:integer}}/jobs/{{number:integer}} | editJob | Edit a job | {_JOB} | Job
        DELETE /boats/{{id:integer}}/jobs/{{number:integer}} | deleteJob | Delete a job | - | -
        GET /mechanics | listMechanics | List mechanics | - | Mechanic[]
        GET /mechanics/{{id:integer}} | getMechanic | Get a mechanic | - | Mechanic
        GET /me | getMe | Get the signed-in mechanic | - | Mechanic
    """,
})  # fmt: skip
_BODY = DOCUMENT["paths"]["/customers/{customer_id}"]["put"]["requestBody"]["content"]["application/json"]
_BODY["schema"]["properties"]["notes"]["nullable"] = True

ODILE = {
    "id": 33, "name": "Odile Marsh", "email": "odile@example.com", "phone": "01632 960411",
    "notes": "Pays in cash", "tags": ["regular", "racer"], "discount": 5,
}  # fmt: skip
_PAGE = 12
_RECORDS = {
    "/customers": [
        ODILE,
        {"id": 34, "name": "Tobias Reed", "phone": "01632 960522"},
        {"id": 35, "name": "Tobias Finch"},
        *({"id": 100 + n, "name": f"Crew {chr(65 + n)}"} for n in range(22)),
        {"id": 200, "name": "Zinnia Holt", "phone": "01632 960733"},
    ],
    "/boats": [
        {"id": 7, "name": "Curlew", "insured": True, "customer": ODILE, "api_url": "http://yard.invalid/7"},
        {"id": BIG, "name": "Petrel", "insured": False},
        {"id": 9, "name": "Petrel II"},
    ],
    "/boats/7/jobs": [
        {"id": 501, "number": 1, "title": "Scrape the hull", "state": "closed"},
        {"id": 502, "number": 2, "title": "Bilge pump is leaking", "state": "open"},
        {"id": 503, "number": 3, "title": "Replace the mast light", "state": "open"},
    ],
    f"/boats/{BIG}/jobs": [{"id": 504, "number": 1, "title": "Bilge pump is noisy", "state": "open"}],
    "/mechanics": [
        {"id": 33, "username": "wren", "full_name": "Wren Castell"},
        {"id": 2, "username": "jory", "full_name": "Jory Penhale"},
    ],
}


class Boatyard:
    def __init__(self, recorder):
        self.records, self._recorder = deepcopy(_RECORDS), recorder
        recorder.answer = self.answer

    @property
    def writes(self):
        sent = (r for r in self._recorder.requests if r.method != "GET")
        return [(r.method, r.path.removeprefix("/yard"), r.json if r.body else None) for r in sent]

    def answer(self, request):
        path = request.path.removeprefix("/yard")
        if path == "/me":
            return Answer(200, self.records["/mechanics"][1])
        collection, key = re.fullmatch(r"(.*?)(?:/(\d+))?", path).groups()
        records = self.records.setdefault(collection, [])
        if key is None:
            return self._create(collection, request.json) if request.body else self._list(collection, request)
        record = next((r for r in records if r.get("number", r["id"]) == int(key)), None)
        if record is None:
            return Answer(404, {"detail": "Not found"})
        if request.method == "DELETE":
            records.remove(record)
            return Answer(204)
        if request.method == "PUT":
            record.clear()
        record.update({"id": int(key), **record, **(request.json if request.body else {})})
        return Answer(200, record)

    def _create(self, collection, body):
        records = self.records[collection]
        if collection == "/customers":
            records.append({"id": 900, **body})
            return Answer(201, None, {"Location": "/yard/customers/900"})
        records.append({"id": 600, "number": len(records) + 1, "state": "open", **body})
        return Answer(201, records[-1])

    def _list(self, collection, request):
        records, query = self.records[collection], request.query
        if collection != "/customers":
            return Answer(
                200, [r for r in records if query.get("state", "open") in ("all", r.get("state", "open"))]
            )
        found = [r for r in records if query.get("search", "").casefold() in r["name"].casefold()]
        start = (int(query.get("page", 1)) - 1) * _PAGE
        return Answer(200, {"count": len(found), "results": found[start : start + _PAGE]})
