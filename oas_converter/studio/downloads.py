"""Files that the studio hands out."""

from __future__ import annotations

import json
from io import BytesIO

from flask import Response, send_file

from oas_converter.studio import naming
from pptalk.store.contract import Document


def attachment(content: bytes, business: str, ending: str) -> Response:
    name = f"{naming.kebab(business) or 'chatbot'}{ending}"
    response = send_file(BytesIO(content), as_attachment=True, download_name=name)
    response.headers["Cache-Control"] = "no-store"
    return response


def document_file(document: Document) -> Response:
    text = json.dumps(document, indent=2, ensure_ascii=False) + "\n"
    return attachment(text.encode(), str(document["info"]["title"]), ".json")
