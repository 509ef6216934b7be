"""An operation's parameters and body, taken apart into the single values that a person can give."""

from __future__ import annotations

import re
from dataclasses import dataclass, field, replace
from urllib.parse import quote

from pptalk.spec.http.media import FORM, MULTIPART, as_header, bare, is_json, preferred
from pptalk.spec.http.wire import EACH, LIST_FORMAT, Step, Wire
from pptalk.spec.model import Json
from pptalk.spec.operations.endpoints import PLACEHOLDER, Endpoint, security_of
from pptalk.spec.operations.inheritance import Families, selector_of
from pptalk.spec.operations.schemas import Located, Shape, shape_of
from pptalk.spec.pointers import Node, as_list, as_object, as_text, child, follow, keys_of, target_of
from pptalk.spec.words import phrase, words_of

MAX_OPTIONAL_FIELDS = 100
MAX_REQUIRED_FIELDS = 100
LOST = "x-lost-ref"  # left by the repair where a request's `$ref` led to nothing
_MAX_DEPTH = 8
_MAX_WORK = 10_000  # schemas can refer to each other so that a small file unfolds without end
_MAX_VARIANTS = 40
_FIELD_KEYS = (
    *("description", "example", "examples", "deprecated", "x-custom-question", "x-other-questions"),
    *("x-earliest", "x-latest", "x-closed", "x-chat", "x-summary"),
    *("x-value", "x-label", "x-kind", "x-synonyms", "x-internal", "x-choices", "x-direction", "x-after"),
)
# OpenAPI says to ignore the first three as parameters. The platform writes the others itself.
_OWN_HEADERS = frozenset(
    {"accept", "content-type", "authorization", "content-length", "host", "transfer-encoding", "connection"}
    | {"cookie", "idempotency-key", "user-agent", "accept-encoding", "upgrade", "te", "expect"}
)
_HEADER_NAME = re.compile(r"[\w!#$%&'*+.^`|~-]+", re.ASCII)
_DEFAULT_STYLES = {"query": "form", "cookie": "form", "path": "simple", "header": "simple"}


@dataclass(frozen=True, slots=True)
class Leaf:
    names: tuple[str, ...]  # from the outermost object inwards
    wire: Wire
    pointer: str  # the parameter or property that holds the field's x- keys
    required: bool
    keywords: Node = field(default_factory=dict)
    limits: tuple[Json, Json] = (None, None)  # minItems and maxItems
    row: str | None = None
    required_with: str | None = None
    only_if: tuple[str, tuple[Json, ...]] | None = None
    in_optional: bool = False  # something round it may be left out
    above: frozenset[str] = frozenset()  # the places of the properties round it, by which loops are noticed

    @property
    def name(self) -> str:
        return ".".join(self.names)

    @property
    def needed(self) -> bool:
        return self.required and not self.in_optional


@dataclass(slots=True)
class Inputs:
    leaves: list[Leaf] = field(default_factory=list)
    media_type: str = ""
    content_type: str = ""  # the media type with its parameters
    encodings: dict[str, Wire] = field(default_factory=dict)  # of a form's properties, where it states them
    empty: list[tuple[Step, ...]] = field(default_factory=list)  # required objects, sent even if bare
    obstacle: str = ""  # why chat cannot serve the operation
    work: int = 0  # roughly, how many schemas and properties were read


def inputs_of(document: Node, endpoint: Endpoint) -> Inputs:
    walk = _Walk(document)
    keys = {(s.get("in"), str(s.get("name")).lower()) for s in security_of(document, endpoint)}
    for (place, name), (parameter, pointer) in parameters_of(document, endpoint).items():
        is_own = place == "header" and (name.lower() in _OWN_HEADERS or not _HEADER_NAME.fullmatch(name))
        if not is_own and (place, name.lower()) not in keys:
            walk.parameter(parameter, pointer)
    walk.inputs.work += len(as_list(endpoint.item.get("parameters")))
    if "requestBody" in endpoint.node:
        walk.body(*follow(document, endpoint.node["requestBody"], child(endpoint.pointer, "requestBody")))
    if sum(leaf.needed for leaf in walk.inputs.leaves) > MAX_REQUIRED_FIELDS:
        walk.inputs.obstacle = f"it needs more than {MAX_REQUIRED_FIELDS} values"
    return walk.inputs


def parameters_of(document: Node, endpoint: Endpoint) -> dict[tuple[str, str], tuple[Node, str]]:
    """The operation's own replace the path's. One that is repeated offers the values of all its copies."""
    found: dict[tuple[str, str], tuple[Node, str]] = {}
    in_path = PLACEHOLDER.findall(endpoint.path)
    for holder, place in ((endpoint.item, endpoint.item_pointer), (endpoint.node, endpoint.pointer)):
        own: dict[tuple[str, str], tuple[Node, str]] = {}
        for index, written in enumerate(as_list(holder.get("parameters"))):
            parameter, pointer = follow(document, written, child(place, "parameters", index))
            key = (as_text(parameter.get("in")), parameter.get("name", ""))
            if key[0] not in _DEFAULT_STYLES or not as_text(key[1]):
                continue
            if key[0] == "path" and key[1] not in in_path:
                continue
            if key not in own:
                own[key] = parameter, pointer
            elif values := offered_by(own[key][0]) + offered_by(parameter):
                own[key] = {**own[key][0], "x-value": values}, own[key][1]
        found |= own
    for name in in_path:
        found.setdefault(("path", name), ({"name": name, "in": "path"}, ""))
    return found


def offered_by(parameter: Node) -> list[Json]:
    holders = (parameter, as_object(parameter.get("schema")))
    written = (holder[key] for holder in holders for key in ("x-value", "value") if key in holder)
    return as_list(next(written, None))


def _encoding(name: str, stated: Node) -> Wire:
    """Any of the keys of a query parameter has the property written as one. Else its media type decides."""
    if stated.keys().isdisjoint({"style", "explode", "allowReserved", LIST_FORMAT}):
        media_type = as_text(stated.get("contentType")).partition(",")[0]
        return Wire(
            "body", (name,), media_type=as_header(media_type) if media_type and "*" not in media_type else ""
        )
    style = as_text(stated.get(LIST_FORMAT) or stated.get("style")) or "form"
    explode = bool(stated.get("explode", style == "form"))
    return Wire("body", (name,), style, explode, reserved=stated.get("allowReserved") is True)


class _Walk:
    def __init__(self, document: Node) -> None:
        self.document = document
        self.inputs = Inputs()
        self.optional = 0
        self.owners: dict[str, str] = {}  # top-level name: the place that uses it
        self.families = Families(document)

    def parameter(self, parameter: Node, pointer: str) -> None:
        if LOST in parameter:
            return self._lose(parameter)
        place, name = parameter["in"], parameter["name"]
        style = as_text(parameter.get(LIST_FORMAT) or parameter.get("style")) or _DEFAULT_STYLES[place]
        part: Located = (parameter.get("schema", {}), child(pointer, "schema"))
        for media_type, media in as_object(parameter.get("content")).items():
            part = (as_object(media).get("schema", {}), child(pointer, "content", media_type, "schema"))
            style = "json" if is_json(media_type) else style
        outer = {key: parameter[key] for key in _FIELD_KEYS if key in parameter}
        if values := offered_by(parameter):
            outer["x-value"] = values
        explode = bool(parameter.get("explode", style == "form"))
        reserved = place == "query" and parameter.get("allowReserved") is True
        wire = Wire(place, (name,), style, explode, reserved=reserved)
        required = place == "path" or parameter.get("required") in (True, "true")
        return self.visit([(outer, ""), part], Leaf(self._own(name, place), wire, pointer, required))

    def body(self, body: Node, pointer: str) -> None:
        if LOST in body:
            self._lose(body)
        content = as_object(body.get("content"))
        if (written := preferred(content)) is None:
            if content and (body.get("required") or not self.inputs.leaves):
                kind = next(iter(content))
                self.inputs.obstacle = f"it takes {'XML' if 'xml' in kind else 'a file'} ({kind})"
            return
        self.inputs.content_type = as_header(written)
        self.inputs.media_type = bare(self.inputs.content_type)
        media = as_object(content[written])
        if self.inputs.media_type in (FORM, MULTIPART):
            stated = as_object(media.get("encoding"))
            self.inputs.encodings = {name: _encoding(name, as_object(one)) for name, one in stated.items()}
        pointer = child(pointer, "content", written, "schema")
        # Few documents mark the body required, so the schema's own `required` decides for an object.
        parts: list[Located] = [(media.get("schema", {}), pointer)]
        parts.append(({"description": body.get("description")}, ""))
        self.visit(parts, Leaf((), Wire("body", ()), pointer if "schema" in media else "", True))

    def _lose(self, node: Node) -> None:
        self.inputs.obstacle = f'it needs "{as_text(node[LOST])}", which the document lacks'

    def _own(self, name: str, place: str) -> tuple[str, ...]:
        """The first use of a name keeps it. Later ones are told apart by where they are sent."""
        return (name,) if self.owners.setdefault(name, place) == place else (place, name)

    def visit(self, parts: list[Located], leaf: Leaf) -> None:
        if self.inputs.work > _MAX_WORK * (2 if leaf.needed else 1):
            return self._give_up(leaf, "its request is too large to ask for")
        if not leaf.needed and self.optional >= MAX_OPTIONAL_FIELDS:
            return None
        shape = self._shape(parts)
        if shape.keywords.get("readOnly") is True:
            return None
        if shape.variants:
            shape = self._settle(shape, parts)
        if LOST in shape.keywords:
            return self._lose(shape.keywords) if leaf.needed else None
        internal = shape.keywords.get("x-internal")
        if internal is True and not leaf.required:  # as other tools write it: not for the public
            return None
        if isinstance(internal, dict) or not (shape.variants or shape.type in ("object", "array")):
            return self._scalar(shape, leaf)
        if not shape.property_places.isdisjoint(leaf.above) or len(leaf.wire.path) > _MAX_DEPTH:
            return self._give_up(leaf, f'"{leaf.name}" must hold itself, or is nested too deeply')
        if shape.type == "array":
            return self._array(shape, leaf)
        return self._object(shape, replace(leaf, above=leaf.above | shape.property_places))

    def _shape(self, parts: list[Located]) -> Shape:
        shape = shape_of(self.document, parts)
        self.inputs.work += shape.size
        return shape

    def _shapes(self, variants: list[Located]) -> list[Shape]:
        return [self._shape([one]) if self.inputs.work < 2 * _MAX_WORK else Shape() for one in variants]

    def _give_up(self, leaf: Leaf, obstacle: str) -> None:
        if leaf.needed and not self.inputs.obstacle:
            self.inputs.obstacle = obstacle

    def _settle(self, shape: Shape, parts: list[Located]) -> Shape:
        """Leave variants only where they are different objects. A choice of plain values is one value."""
        shapes = self._shapes(shape.variants)
        plain = [
            i for i, one in enumerate(shapes) if one.type not in ("object", "array") and not one.variants
        ]
        if shape.properties and not any(one.properties for one in shapes):
            shape.required |= shapes[0].required  # "a or b is required": asking for a satisfies it
        elif not shape.properties and (plain or all(one.type == "array" for one in shapes)):
            free = [i for i in plain if "enum" not in shapes[i].keywords]
            if plain and not free:
                options = [(option, shapes[i]) for i in plain for option in shapes[i].keywords["enum"]]
                titles = {str(o): [s.keywords["title"]] for o, s in options if s.keywords.get("title")}
                shape.keywords = {"enum": [o for o, _ in options], "x-synonyms": titles} | shape.keywords
            else:
                shape = self._shape([*parts, shape.variants[(free or [0])[0]]])
        else:
            return shape
        shape.variants = []
        return shape

    def _scalar(self, shape: Shape, leaf: Leaf) -> None:
        keywords = shape.keywords | {"type": shape.type} | leaf.keywords
        is_file = keywords.get("format") in ("binary", "byte", "base64") or keywords["type"] == "file"
        if is_file or "contentMediaType" in keywords:
            if leaf.needed or (self.inputs.media_type == MULTIPART and len(leaf.names) == 1):
                self.inputs.obstacle = "it takes a file upload"
            return
        if not leaf.names:
            leaf = replace(leaf, names=self._own("body", "body"))
        self.optional += not leaf.needed
        self.inputs.leaves.append(replace(leaf, keywords=keywords, above=frozenset()))

    def _array(self, shape: Shape, leaf: Leaf) -> None:
        wire = leaf.wire._replace(path=(*leaf.wire.path, EACH))
        outer = {key: shape.keywords[key] for key in _FIELD_KEYS if key in shape.keywords}
        if EACH not in leaf.wire.path:
            leaf = replace(leaf, limits=(shape.keywords.get("minItems"), shape.keywords.get("maxItems")))
        self.visit(shape.items, replace(leaf, wire=wire, keywords=outer | leaf.keywords))

    def _object(self, shape: Shape, leaf: Leaf) -> None:
        path = leaf.wire.path
        if leaf.needed and leaf.wire.place == "body" and EACH not in path:
            self.inputs.empty.append(path)
        leaf = replace(
            leaf,
            keywords={},
            row=leaf.row or ((leaf.name or "items") if EACH in path else None),
            in_optional=not leaf.needed,
            required_with=leaf.required_with if leaf.required else leaf.name,
        )
        options = self._inherit(shape) if selector_of(shape.keywords) and not shape.variants else []
        if not shape.variants:
            return self._properties(shape, leaf, set())
        return self._variants(shape, leaf, options)

    def _inherit(self, shape: Shape) -> list[Json]:
        """Make a parent's children its variants, and give their names. A child just gets its own name."""
        selector = selector_of(shape.keywords)
        allowed = self._shape(shape.properties.get(selector, [])).keywords.get("enum", [])
        choices = self.families.choices(
            shape.parent, shape.places, [o for o in allowed if isinstance(o, str)]
        )
        self.inputs.work += len(choices)
        if not shape.places.issuperset(choices.values()):
            shape.variants = [({"$ref": "#" + quote(place)}, "") for place in choices.values()]
        elif choices and (not allowed or isinstance(allowed[0], str)):
            place = child(next(iter(choices.values())), "discriminator")
            shape.properties.setdefault(selector, []).append(({"enum": list(choices)}, place))
            shape.required.add(selector)
        return list(choices)[:_MAX_VARIANTS]

    def _properties(self, shape: Shape, leaf: Leaf, skipped: set[str]) -> None:
        for name, parts in shape.properties.items():
            if name not in skipped:
                self.visit(parts, self._inner(leaf, name, parts[0][1], name in shape.required))

    def _inner(self, leaf: Leaf, name: str, pointer: str, required: bool) -> Leaf:
        wire = leaf.wire._replace(path=(*leaf.wire.path, name))
        names = (*leaf.names, name) if leaf.names else self._own(name, "body")
        return replace(leaf, names=names, wire=wire, pointer=pointer, required=required)

    def _variants(self, shape: Shape, leaf: Leaf, options: list[Json]) -> None:
        """One field picks the variant, and each variant's own fields apply only if it was picked."""
        del shape.variants[_MAX_VARIANTS:]
        shapes = self._shapes(shape.variants)
        if len({variant.parent for variant in shapes}) == 1 and selector_of(shapes[0].keywords):
            shape.keywords.setdefault("discriminator", shapes[0].keywords["discriminator"])
        selector = selector_of(shape.keywords) or _telling_property(shapes)
        options = options or _variant_names(shape, shapes, selector)
        name = selector or next(n for n in ("kind", "variant", "_variant") if not _uses(n, [shape, *shapes]))
        written = next((s.properties[name] for s in (shape, *shapes) if name in s.properties), [])
        choice = self._inner(leaf, name, written[0][1] if written else leaf.pointer, True)
        about = self._shape(written).keywords if written else shape.keywords
        keywords = {key: about[key] for key in _FIELD_KEYS if key in about} | {"enum": options}
        if name not in shape.properties and written:
            keywords.pop("description", None)  # it describes the first variant alone
        if not selector:
            choice = replace(choice, wire=choice.wire._replace(place=""))
        self._scalar(Shape(keywords), choice)
        self._properties(shape, leaf, {name})
        first = len(self.inputs.leaves)
        for option, variant in zip(options, shapes, strict=True):
            variant.required |= shape.required
            inner = replace(leaf, only_if=(choice.name, (option,)))
            skipped = {name, *shape.properties}
            own = variant.property_places - shape.property_places
            if own.isdisjoint(leaf.above):
                self._properties(variant, replace(inner, above=leaf.above | own), skipped)
        self.inputs.leaves[first:] = _joined(self.inputs.leaves[first:])


def _uses(name: str, shapes: list[Shape]) -> bool:
    return any(name in shape.properties for shape in shapes)


def _fixed_value(shape: Shape, name: str) -> Json:
    for schema, _ in shape.properties.get(name, []):
        values = as_list(as_object(schema).get("const", as_object(schema).get("enum")))
        if len(values) == 1 and isinstance(values[0], str | int):
            return values[0]
    return None


def _telling_property(shapes: list[Shape]) -> str:
    """A property that each variant fixes to a value of its own is a discriminator in all but name."""
    for name in shapes[0].properties:
        values = {_fixed_value(shape, name) for shape in shapes}
        if None not in values and len(values) == len(shapes):
            return name
    return ""


def _variant_names(shape: Shape, shapes: list[Shape], selector: str) -> list[Json]:
    mapping = as_object(as_object(shape.keywords.get("discriminator")).get("mapping"))
    mapped = {str(target).rsplit("/", 1)[-1]: value for value, target in reversed(mapping.items())}
    names: list[Json] = []
    for number, ((schema, _), variant) in enumerate(zip(shape.variants, shapes, strict=True), 1):
        component = keys_of(target_of(schema) or "/")[-1]
        if selector:
            fixed = _fixed_value(variant, selector)
            name = mapped.get(component, component) if fixed is None else fixed
        else:
            own = [n for n in variant.properties if not _uses(n, [s for s in shapes if s is not variant])]
            name = phrase(words_of(as_text(variant.keywords.get("title")) or component or "".join(own[:1])))
        names.append(f"option {number}" if name == "" or name in names else name)
    return names


def _joined(leaves: list[Leaf]) -> list[Leaf]:
    """A property that variants share is one field where they agree on it, and one for each where not."""

    def rules(leaf: Leaf) -> object:
        limits = [
            leaf.keywords.get(key) for key in ("type", "format", "enum", "pattern", "minimum", "maximum")
        ]
        return leaf.wire, leaf.required, leaf.only_if and leaf.only_if[0], limits

    joined: dict[str, Leaf] = {}
    for leaf in leaves:
        first = joined.get(leaf.name)
        if first is None or not first.only_if or not leaf.only_if:
            joined.setdefault(leaf.name, leaf)
        elif rules(first) == rules(leaf):
            options = tuple(dict.fromkeys(first.only_if[1] + leaf.only_if[1]))
            joined[leaf.name] = replace(first, only_if=(first.only_if[0], options))
        else:
            apart = replace(leaf, names=(*leaf.names[:-1], str(leaf.only_if[1][0]), leaf.names[-1]))
            joined[apart.name] = apart
    return list(joined.values())
