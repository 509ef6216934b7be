import re
import signal
import subprocess
import sys

from click.testing import CliRunner

from pptalk_cli.main import main
from testbed.recorder import Answer

CHAT = [sys.executable, "-m", "pptalk_cli", "chat"]


def chat(url, *lines):
    return CliRunner().invoke(main, ["chat", "--url", url], input="".join(f"{line}\n" for line in lines))


def turn(reply, *labels):
    choices = [{"label": label, "command": {"type": "set"}} for label in labels]
    return Answer(200, {"conversation": "c", "reply": reply, "choices": choices})


def test_with_no_server_it_books_at_a_demo_of_its_own_and_leaves_no_files(tmp_path):
    lines = [
        "I want to eat in a vegetarian restaurant",
        "1",
        "1",
        "2",
        "tomorrow",
        "8pm",
        "Ana",
        "600123456",
        "1",
    ]
    done = subprocess.run(
        CHAT, input="\n".join(lines), text=True, capture_output=True, cwd=tmp_path, check=True
    )
    assert re.search(r"FF-\w{6}", done.stdout), done.stdout
    assert list(tmp_path.iterdir()) == []


def test_why_names_the_intent_and_the_candidates(demo):
    output = chat(demo.url, "I want to eat in a vegetarian restaurant", "/why", "/quit").output
    assert "Intent: BookRestaurant" in output
    assert "Candidates: 3 (Cardamom House, Fig & Fennel, La Huerta)" in output


def test_businesses_to_choose_from_are_listed_once(demo):
    output = chat(demo.url, "I want to eat in a vegetarian restaurant", "cheap", "3", "3", "3").output
    assert output.count("2. La Huerta") == output.count("would suit") > 0


def test_ctrl_c_leaves_quietly(demo):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    # Tests that run as a background job ignore Ctrl-C, and a child would inherit that.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    process = subprocess.Popen([*CHAT, "--url", demo.url], text=True, **pipes)
    signal.signal(signal.SIGINT, before)
    with process:
        next(line for line in process.stdout if "/why" in line)
        process.send_signal(signal.SIGINT)
        assert (process.wait(60), process.stderr.read()) == (0, "")


def test_a_number_is_an_answer_where_the_choices_are_numbers(recorder):
    recorder.answer = turn("How many?", "2", "4")
    chat(recorder.url, "2")
    assert recorder.requests[-1].json["text"] == "2"


def test_a_reply_cannot_steer_the_terminal(recorder):
    recorder.answer = turn("Hello\x1b]0;title\x07", "Yes\x9b2J")
    output = chat(recorder.url).output
    assert "Hello" in output
    assert not set(output) & set("\x1b\x07\x9b")


def test_saying_it_again_after_a_failure_is_the_same_message(recorder):
    answers = iter([turn("Shall I?"), Answer(429, {"detail": "Slow down."}), turn("Done."), turn("Done.")])
    recorder.answer = lambda _request: next(answers)
    assert "Slow down." in chat(recorder.url, "yes", "yes", "yes").output
    first, again, later = (request.json["message_id"] for request in recorder.requests[1:])
    assert first == again != later


def test_a_server_that_is_no_chatbot_gets_a_plain_error(recorder):
    result = chat(recorder.url)
    assert result.exit_code == 1
    assert "Check the address" in result.output
