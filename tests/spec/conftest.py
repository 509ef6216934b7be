import pytest
import urllib3

from pptalk.spec.http.request import build_request
from tests.support.documents import only_operation


@pytest.fixture
def send(recorder):
    def send(spec, values, **more):
        operation = only_operation(spec | {"servers": [{"url": recorder.url}]})
        assert values.keys() <= operation.fields.keys()
        request = build_request(operation, values, "Europe/Madrid", **more)
        urllib3.request(request.method, request.url, headers=request.headers, body=request.body)
        return recorder.requests[-1]

    return send
