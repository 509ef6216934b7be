"""The platform's own OpenAPI document: valid, complete, and true under generated input."""

import json
import re
import subprocess
import sys

from openapi_spec_validator import validate

from pptalk_cli.serving import operations_app
from pptalk_cli.serving.wiring import build
from pptalk_cli.settings import Settings
from testbed.server import Server
from tests.operations.cafe import cafe

PAGES = ("/studio", "/bookings")
# Generated input must get past the door of these, or the run would show nothing.
REACHED = [
    "/api/conversations/<conversation>/messages",
    "/api/account/notifications",
    "/api/service/notifications",
    "/registry/service/<id>/revisions",
]


def test_the_document_is_valid_and_lists_every_json_route(tmp_path):
    document = operations_app.api_description()
    validate(document)
    platform = build(Settings(data=tmp_path))
    platform.store.close()
    served = {
        (method.lower(), re.sub(r"<(?:\w+:)?(\w+)>", r"{\1}", rule.rule))
        for prefix, app in platform.apps.items()
        for rule in app.url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
        if prefix not in PAGES and rule.rule != "/" and not rule.endpoint.endswith("static")
    }
    described = {
        (key, path) for path, item in document["paths"].items() for key in item if key != "parameters"
    }
    assert described == served


def settings(parameters, tokens):
    """For schemathesis: the parameters for all but DELETE, and a token for each pattern of paths."""
    lines = ["[[operations]]", 'exclude-method = "DELETE"', "[operations.parameters]"]
    lines += [f"{json.dumps(name)} = {json.dumps(value)}" for name, value in parameters.items()]
    for paths, token in tokens.items():
        lines += ["[[operations]]", f"include-path-regex = {json.dumps(paths)}"]
        lines += [f'headers = {{Authorization = "Bearer {token}"}}']
    return "\n".join(lines)


def test_generated_requests_find_no_server_error(tmp_path, recorder):
    with Server("serve") as server:
        # Real ids take the generated input past the 404. The conversation reaches this one service alone,
        # so no generated document can ever be called.
        service = server.register(cafe(recorder.url))
        real = {
            "path.conversation": server.open(service=service),
            "path.id": server.register(cafe(recorder.url, "Bar")),
        }
        key = server.post("/api/service/key", {"service": service, "everyone": True}, admin=True).json["key"]
        user = server.post("/api/account", {"username": "ana", "name": "Ana", "password": "open sesame"})
        tokens = {
            "^/api/service/(users|notifications)$": key,
            "^/api/account/notifications$": user.json["token"],
            "^/(?!api/service/(users|notifications)|api/account/notifications)": server.token,
        }
        (tmp_path / "schemathesis.toml").write_text(settings(real, tokens))
        command = [sys.executable, "-c", "from schemathesis.cli import schemathesis; schemathesis()", "run"]
        options = {
            "--checks": "not_a_server_error,response_schema_conformance,content_type_conformance",
            "--phases": "examples,coverage,fuzzing",
            "--seed": "1",
            "--max-examples": "15",
            "--generation-database": "none",
            "--suppress-health-check": "all",
        }
        flags = [f"{name}={value}" for name, value in options.items()]
        run = subprocess.run(
            [*command, f"{server.url}/openapi.json", *flags], cwd=tmp_path, capture_output=True, text=True
        )
        assert run.returncode == 0, run.stdout[-6000:] + run.stderr[-2000:]
        for route in REACHED:
            assert f'"route": "{route}", "status": 200' in server.log
        assert '"status": 5' not in server.log
