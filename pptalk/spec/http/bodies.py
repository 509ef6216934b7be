"""A request's body, written in its media type."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterator, Mapping
from urllib.parse import quote_plus

from urllib3 import encode_multipart_formdata
from urllib3.fields import RequestField

from pptalk.spec.http.media import FORM, JSON, MULTIPART, bare, charset_of, is_json
from pptalk.spec.http.styles import in_query, named, text_of
from pptalk.spec.http.wire import Wire
from pptalk.spec.model import Json

# Without a style, a list is one entry for each item and an object is JSON.
_UNSTYLED = Wire("body", ())


def written(value: Json, content_type: str, encodings: Mapping[str, Wire]) -> tuple[bytes, str]:
    """The body and its Content-Type. Raises ValueError for text that the charset cannot hold."""
    media_type, stated = bare(content_type), charset_of(content_type)
    charset = stated or "utf-8"
    if is_json(media_type):
        text = json.dumps(value, ensure_ascii=charset != "utf-8", separators=(",", ":"))
        return _encoded(text, charset), content_type
    if media_type == FORM and isinstance(value, dict):
        pairs = (pair for entry in _entries(value, encodings) for pair in in_query(*entry, charset))
        return "&".join(pairs).replace("%20", "+").encode(), content_type
    if media_type == FORM:
        return quote_plus(_encoded(text_of(value), charset)).encode(), content_type
    if media_type == MULTIPART and isinstance(value, dict):
        parts = [part for entry in _entries(value, encodings) for part in _parts(*entry, charset)]
        # Made from the content, so that no value can hold it and a preview equals the real request.
        boundary = hashlib.sha256(repr([(p.headers, p.data) for p in parts]).encode()).hexdigest()[:32]
        return encode_multipart_formdata(parts, boundary)[0], f"{content_type}; boundary={boundary}"
    text = text_of(value)
    return _encoded(text, charset), content_type + ("" if stated or text.isascii() else "; charset=utf-8")


def _entries(body: Mapping[str, Json], encodings: Mapping[str, Wire]) -> Iterator[tuple[str, Json, Wire]]:
    for name, value in body.items():
        wire = encodings.get(name, _UNSTYLED)
        if is_json(wire.media_type) and not wire.style:
            yield name, json.dumps(value, ensure_ascii=False, separators=(",", ":")), wire
        elif value is None or value == []:
            yield name, "", wire  # a form has no other way to say that something is cleared
        elif wire.style:
            yield name, value, wire
        else:
            for item in value if isinstance(value, list) else [value]:
                own_type = wire.media_type or (JSON if isinstance(item, dict | list) else "")
                yield name, text_of("" if item is None else item), wire._replace(media_type=own_type)


def _parts(name: str, value: Json, wire: Wire, charset: str) -> Iterator[RequestField]:
    for key, items in named(name, value, wire):
        text = wire.delimiter.join(map(text_of, items))
        part = RequestField(key, _encoded(text, charset_of(wire.media_type) or charset))
        part.make_multipart(content_type=wire.media_type or None)
        yield part


def _encoded(text: str, charset: str) -> bytes:
    return text.encode(charset, "replace" if charset == "utf-8" else "strict")
