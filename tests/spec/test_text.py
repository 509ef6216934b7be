import codecs

import pytest

from pptalk.text import NotText, decoded

MENU = "menu:\r\n  - Café\r\n  - Ресторан 🍕\r\n"


@pytest.mark.parametrize(
    "saved",
    [
        *(MENU.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-32")),
        codecs.BOM_UTF16_BE + MENU.encode("utf-16-be"),
    ],
)
def test_unicode_is_read_without_its_mark(saved):
    assert decoded(saved) == MENU


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        ("a\nРесторан".encode("cp1251"), "Line 2 is not UTF-8"),
        ("a\rb\rCafé".encode("mac-roman"), "Line 3 is not UTF-8"),
        (MENU.encode() + b"\x92", "Line 4 is not UTF-8"),
        (codecs.BOM_UTF8 + b"a\n\n\xe9", "Line 3 is not UTF-8"),
        (MENU.encode("utf-16")[:-7], "Line 3 is not UTF-16"),
    ],
)
def test_anything_else_is_refused_with_its_line_and_the_fix(saved, cause):
    with pytest.raises(NotText, match=rf"{cause}.*Save the file as UTF-8"):
        decoded(saved)
