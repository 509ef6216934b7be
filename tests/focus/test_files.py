import io
import zipfile
from datetime import UTC, datetime

import pytest

from sample_services.assistant.focus.files import UnreadableFile, read_messages
from tests.focus.conftest import MONDAY


def read(text, title="chat", encoding="utf-8", **options):
    return read_messages(text.encode(encoding), title, MONDAY, **options)


@pytest.mark.parametrize(
    "stamp",
    [
        "24/02/2027, 21:05 - ",
        "2/24/27, 9:05\u202fPM - ",
        "24.02.27, 21:05 - ",
        "24-02-2027 21:05 - ",
        "24/2/27, 9:05 p.\xa0m. - ",
        "2027-02-24, 21:05 - ",
        "[24/02/2027, 21:05:00] ",
        "\u200e[2/24/27, 9:05:00\u202fPM] ",
        "[24.02.27, 21.05.00] ~\u202f",
    ],
)
@pytest.mark.parametrize(("ending", "encoding"), [("\n", "utf-8"), ("\r\n", "utf-8-sig"), ("\r\n", "utf-16")])
def test_each_phones_export_is_read(stamp, ending, encoding):
    reading = read(ending.join([f"{stamp}Zoë: To buy: eggs", "", "1/2 a melon", ""]), encoding=encoding)
    [message] = reading.messages.values()
    assert (message.sender, message.text) == ("Zoë", "To buy: eggs\n\n1/2 a melon")
    assert message.time == datetime(2027, 2, 24, 21, 5, tzinfo=UTC)
    assert (reading.problems, reading.notes) == ({}, [])


def test_the_order_of_dates_is_taken_from_the_whole_file():
    reading = read("1/2/27, 10:00 - Jo: a\n1/13/27, 10:00 - Jo: b")
    assert (reading.messages[1].time.month, reading.notes) == (1, [])


def test_an_ambiguous_order_is_reported_and_can_be_set():
    chat = "01/02/2027, 10:00 - Jo: hello"
    assert read(chat).messages[1].time.month == 2
    assert "--date-order mdy" in read(chat).notes[0]
    assert (read(chat, order="mdy").messages[1].time.month, read(chat, order="mdy").notes) == (1, [])


def test_whatsapps_own_lines_are_not_messages():
    reading = read(
        "24/02/2027, 10:00 - Messages and calls are end-to-end encrypted. Tap to learn more.\n"
        '24/02/2027, 10:00 - Jo created group "Trip: Rome"\n'
        "24/02/2027, 10:01 - Jo: <Media omitted>\n"
        "[24/02/2027, 10:02:00] Trip: \u200eAl left\n"
        "24/02/2027, 10:03 - Jo: Booked <This message was edited>\n"
    )
    assert [(m.text, m.group) for m in reading.messages.values()] == [("Booked", True)]


def test_the_user_is_known_by_name_or_by_the_files_name():
    chat = "24/02/2027, 10:00 - Jo: hello\n24/02/2027, 10:01 - Helen Okafor: hi"
    for reading in (read(chat, me=["helen"]), read(chat, "WhatsApp Chat with Jo")):
        assert [(m.outgoing, m.chat) for m in reading.messages.values()] == [(False, "Jo"), (True, "Jo")]
    assert "--me" in read(chat).notes[0]


def test_a_malformed_line_of_an_export_is_reported_by_number():
    lines = ["stray", "24/02/2027, 10:00 - Jo: a", "31/02/2027, 10:00 - Jo: b", "[25/02/2027, 10: Jo: c"]
    reading = read("\n".join([*lines, "26/02/2027, 10:00 - Jo: d"]))
    assert sorted(reading.problems) == [1, 3, 4]
    assert [message.text for message in reading.messages.values()] == ["a", "d"]


def test_a_zipped_export_is_read():
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("_chat.txt", "[24/02/2027, 10:00:00] Jo: hello")
        archive.writestr("recipe.txt", "eggs")
    assert read_messages(packed.getvalue(), "chat", MONDAY).messages[1].text == "hello"
    with pytest.raises(UnreadableFile, match="Unzip"):
        read_messages(packed.getvalue()[:40], "chat", MONDAY)
