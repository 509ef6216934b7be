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
        "[21:05, 24/02/2027] ",
        "24.2.2027 klo 9.05 ip. - ",
        "[24.2.2027 klo 21.05.00] ",
        "24.02.27, 9:05 abends - ",
        "[2027. 2. 24. 오후 9:05:00] ",
        "27. 2. 24. 오후 9:05 - ",
        "2027년 2월 24일 오후 9:05 - ",
        "2027/2/24 晚上9:05 - ",
        "24/2/2027 下午9:05 - ",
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


@pytest.mark.parametrize(
    ("clock", "hour"),
    [("凌晨12:10", 0), ("上午9:10", 9), ("中午12:10", 12), ("中午1:10", 13), ("오전 12:10", 0)],
)
def test_a_part_of_the_day_gives_the_hour(clock, hour):
    assert read(f"2027/2/24 {clock} - Jo: hello").messages[1].time.hour == hour


@pytest.mark.parametrize(
    "name", ['Maggie "Mo" Reyes', "“Doc” Singh", 'Al "Re: Search" Wu', "Bea :)", 'Kit 6"']
)
@pytest.mark.parametrize("colon", [": ", ":", ":\xa0", "："])
def test_a_sender_may_have_any_name(name, colon):
    reading = read(f'24/02/2027, 10:00 - {name}{colon}She said: "by 9:30"')
    assert [(m.sender, m.text) for m in reading.messages.values()] == [(name, 'She said: "by 9:30"')]


@pytest.mark.parametrize(
    "line",
    [
        "26/02/2027, 14:00 at the depot",
        "26/02/2027, 14:00 - 15:30 hall",
        "26/02/2027 14:00 - vet",
        "26/02/2027 - Vet: go",
    ],
)
def test_a_date_may_open_a_line_of_a_message(line):
    reading = read(f"24/02/2027, 10:00 - Jo: New time\n{line}\nOK?")
    assert [message.text for message in reading.messages.values()] == [f"New time\n{line}\nOK?"]
    assert (reading.problems, reading.notes) == ({}, [])


@pytest.mark.parametrize(
    ("posted", "texts"),
    [
        ("24/02/2027, 10:00 - Jo: Van hire.pdf (file attached)", []),
        ("24/02/2027, 10:00 - Jo: IMG-20270224-WA0007.jpg (plik załączony)\nSign this", ["Sign this"]),
        ("24/02/2027, 10:00 - Jo: <Media omitted>\nSign this", ["Sign this"]),
        ("24/02/2027, 10:00 - Jo: Read rota.pdf (the new one)", ["Read rota.pdf (the new one)"]),
        ("\u200e[24/02/2027, 10:00:00] Jo: Sign this \u200eimage omitted", ["Sign this"]),
        ("\u200e[24/02/2027, 10:00:00] Jo: \u200eBild weggelassen", []),
        ("\u200e[24/02/2027, 10:00:00] Jo: ASAP.docx • \u200e3 Seiten \u200eDokument weggelassen", []),
    ],
)
def test_of_an_attachment_only_the_caption_is_a_message(posted, texts):
    reading = read(posted)
    assert ([message.text for message in reading.messages.values()], reading.problems) == (texts, {})


def test_no_line_vanishes_into_another_or_in_silence():
    lines = ["Jo: a", "Al needs the keys", "Jo: b"]
    reading = read(
        "".join(f"24/02/2027, 10:00 - {line}\n" for line in lines) + "24/02/2027 pkt 10.05 - Al: c\nd"
    )
    assert [message.text for message in reading.messages.values()] == ["a", "b"]
    assert sorted(reading.problems) == [4, 5] and "line 2." in reading.notes[0]


def test_another_encoding_is_refused_and_not_guessed_at():
    with pytest.raises(UnreadableFile, match=r"Line 2 is not UTF-8.*Save the file as UTF-8"):
        read("24/02/2027, 10:00 - Jo: a\n24/02/2027, 10:01 - Zoë: b", encoding="cp1252")


def test_a_zipped_export_is_read():
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("_chat.txt", "[24/02/2027, 10:00:00] Jo: hello")
        archive.writestr("recipe.txt", "eggs")
    assert read_messages(packed.getvalue(), "chat", MONDAY).messages[1].text == "hello"
    with pytest.raises(UnreadableFile, match="Unzip"):
        read_messages(packed.getvalue()[:40], "chat", MONDAY)
