"""The platform's own OpenAPI document: valid, complete, and true under generated input."""

import json
import re
import subprocess
import sys

from openapi_spec_validator import validate

from chatbot import app as chatbot_app
from oas_converter import app as converter_app
from pptalk_cli import operations_app
from pptalk_registry import app as registry_app
from tests.operations.cafe import cafe
from tests.support.server import Server


def test_the_document_is_valid_and_lists_every_json_route():
    document = operations_app.api_description()
    validate(document)
    apps = [
        chatbot_app.create_app(None),
        registry_app.create_app(None, None),
        converter_app.create_app(None),
        operations_app.create_app(None, None, None),
    ]
    served = {
        (method.lower(), re.sub(r"<(?:\w+:)?(\w+)>", r"{\1}", rule.rule))
        for app in apps
        for rule in app.url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
        if rule.rule != "/" and not rule.endpoint.endswith("static")
    }
    described = {
        (key, path) for path, item in document["paths"].items() for key in item if key != "parameters"
    }
    assert described == served


def test_generated_requests_find_no_server_error(tmp_path, recorder):
    with Server("serve") as server:
        # Real ids take the generated input past the 404. The conversation reaches this one service alone,
        # so no generated document can ever be called.
        service = server.register(cafe(recorder.url))
        real = {
            "path.conversation": server.open(service=service),
            "path.id": server.register(cafe(recorder.url, "Bar")),
        }
        settings = [f"{json.dumps(name)} = {json.dumps(value)}" for name, value in real.items()]
        (tmp_path / "schemathesis.toml").write_text(
            '[[operations]]\nexclude-method = "DELETE"\n[operations.parameters]\n' + "\n".join(settings)
        )
        command = [sys.executable, "-c", "from schemathesis.cli import schemathesis; schemathesis()", "run"]
        options = {
            "--header": f"Authorization: Bearer {server.token}",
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
        assert '"route": "/api/conversations/<conversation>/messages", "status": 200' in server.log
        assert '"status": 5' not in server.log
