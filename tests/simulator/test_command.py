import json
import re
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from user_simulator.client import Turn
from user_simulator.conversation_tests import read_suite
from user_simulator.evaluation import Plan, rule_user
from user_simulator.own_goals import read_scenario
from user_simulator.questions import Fault, Finding
from user_simulator.report.files import build_report, write_report

DOCS = Path(__file__).parents[2] / "docs" / "evaluation.md"


def save(folder, town, results):
    folder.mkdir()
    write_report(folder, build_report(town, rule_user(), Plan(len(results)), results, 1.0), results)
    return folder


def failed(result):
    findings = [Finding(Fault.WRONG_BUSINESS, 1, "Somewhere else was called.")]
    return replace(result, score=replace(result.score, findings=findings, wrong_calls=1))


def test_the_sample_starts_its_own_platform_and_needs_no_torch(tmp_path):
    without_torch = "import sys; sys.modules['torch'] = None; from pptalk_cli.main import main; main()"
    arguments = ["evaluate", "--sample", "--dialogues=3", "--trials=2", f"--out={tmp_path}"]
    done = subprocess.run([sys.executable, "-c", without_torch, *arguments], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert "rules alone" in done.stdout
    assert "not CamRest676" in done.stdout
    report = json.loads((tmp_path / "report.json").read_text())
    trace = [json.loads(line) for line in (tmp_path / "trace.jsonl").read_text().splitlines()]
    assert report["dialogues"] == 6
    assert report["turns"] == pytest.approx(len(trace) / 6, abs=1e-3)
    for key in ("success", "slot_f1", "redundant_questions", "unnecessary_questions", "filled_initially"):
        assert report["intervals"][key][0] <= report[key] <= report["intervals"][key][1]


def test_own_goals_run_against_own_specs_without_their_host_or_key(evaluate, at_platform, own, tmp_path):
    assert evaluate("--goals", own / "goals.yaml", "--user=rules", "--out=run", *at_platform).exit_code == 0
    trace = [json.loads(line) for line in (tmp_path / "run" / "trace.jsonl").read_text().splitlines()]
    first_call = next(call for line in trace for call in line["received"])
    assert first_call["values"]["pickup"] == "2026-03-05"
    assert json.loads((tmp_path / "run" / "report.json").read_text())["success"] >= 0.8


def test_conversation_tests_pass_and_exit_with_zero(evaluate, at_platform, own):
    result = evaluate("test", own / "tests.yaml", *at_platform)
    assert (result.exit_code, result.output.splitlines()[-1]) == (0, "2 passed, 0 failed"), result.output


@pytest.fixture
def edited(own, tmp_path):
    def edit(name, old, new):
        shutil.copytree(own, tmp_path / "own")
        file = tmp_path / "own" / name
        assert old in file.read_text()
        file.write_text(file.read_text().replace(old, new))
        return file

    return edit


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        (
            "asks: quantity",
            "asks: pickup",
            "Step 1: expected the bot to ask for pickup, but it asked for quantity",
        ),
        ("reply_has: out", "reply_lacks: out", "Step 5: the reply has “out of pine”"),
        ("reply_has: [oak, 5 March]", "reply_lacks: 5\xa0MARCH", "Step 4: the reply has"),
        ("quantity: 2,", "quantity: 3,", "Call 1: quantity was 2, not 3"),
        ("calls:\n      - values: {wood: pine}", "calls: []", "Call 1 was not expected"),
    ],
)
def test_a_failing_conversation_test_says_why_and_exits_with_one(
    evaluate, at_platform, edited, old, new, complaint
):
    result = evaluate("test", edited("tests.yaml", old, new), *at_platform)
    assert result.exit_code == 1
    assert complaint in result.output
    assert "1 passed, 1 failed" in result.output


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("values:", "valeus:", "goals > no. 1: unknown key valeus; the keys here are request"),
        ("wood:", "timber:", "goal 1: OrderFrame has no field `timber`. It has: wood"),
        ("      wood: walnut\n", "", "Mitre Frames will ask for `wood`"),
        ("walnut", "teak", "`wood` is “teak”. Use one of oak, walnut, pine"),
        ("{say: tomorrow, value: 2026-03-05}", "tomorrow", "or as {say: tomorrow, value: 2026-03-05}"),
        ("2026-03-05", "2026-30-03", "`pickup` is 2026-30-03: month must be"),
        ("framer.yaml", "absent.yaml", "Cannot read the spec"),
        ("2026-03-04T10:00", "noon", "write `now` as a local time"),
        ("goals:", "goals: [", "cannot be read as YAML at line 4"),
        ("quantity: 2", "wood: oak", "line 7: `wood` is given twice"),
        ("goals:", "responses: {orderFrames: {status: 409}}\ngoals:", "no operation `orderFrames`"),
    ],
)
def test_a_mistake_in_a_goals_file_is_located(evaluate, edited, old, new, complaint):
    result = evaluate("--goals", edited("goals.yaml", old, new))
    assert result.exit_code == 2
    assert complaint in result.output


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        (
            "asks: quantity",
            "asks: amount",
            "test 1: `specs` has no question `amount`. It has: wood, quantity",
        ),
        ("service: Mitre Frames", "service: Mitre", "no service `Mitre`"),
        ("      - say: yes", "        say: yes", "line 13: `say` is given twice"),
        ("status: 409", "status: conflict", "should be an HTTP status"),
    ],
)
def test_a_mistake_in_a_tests_file_is_not_blamed_on_the_bot(evaluate, edited, old, new, complaint):
    result = evaluate("test", edited("tests.yaml", old, new))
    assert result.exit_code == 2
    assert complaint in result.output


def test_a_services_answer_keeps_its_types_and_a_users_words_stay_text(edited):
    file = edited(
        "tests.yaml", "{detail: We are out of pine.}", '{left: 0, open: false, bin: "7", at: 19:30}'
    )
    test = read_suite(file).tests[1]
    assert test["responses"]["orderFrame"]["body"] == {"left": 0, "open": False, "bin": "7", "at": "19:30"}
    assert test["steps"][3] == {"say": "01632 960123"}


def test_goals_can_share_values(edited):
    file = edited("goals.yaml", "    values:", "    values: &usual")
    file.write_text(file.read_text() + "  - {request: A frame please, values: {<<: *usual, wood: oak}}\n")
    first, second = read_scenario(file).goals
    assert (second.details["wood"].value, second.details["pickup"]) == ("oak", first.details["pickup"])


def test_a_wish_is_said_in_the_goals_own_words(edited, play):
    file = edited("goals.yaml", "wood: walnut", "wood: {say: dark walnut, value: walnut}")
    spec = file.with_name("framer.yaml")
    spec.write_text(spec.read_text().replace("enum: [oak, walnut, pine]", "x-value: [oak, walnut]"))
    _, with_one_wish = play(2, scenario=read_scenario(file))
    assert "dark walnut" in with_one_wish.dialogue.exchanges[0].move.text


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("--sample --user=replay", "Only CamRest676 has human turns"),
        ("--sample --user=llm", "needs --persona-model"),
        ("--sample --corpus=.", "Give one of them"),
        ("--sample --dialogues=0", "from 1 up"),
        ("--corpus=.", "must hold CamRest676.json"),
        ("compare . .", "is not a report"),
    ],
)
def test_options_that_cannot_work_are_explained(evaluate, arguments, complaint):
    result = evaluate(*arguments.split())
    assert result.exit_code == 2
    assert complaint in result.output


def test_a_wrong_token_is_explained(evaluate, at_platform):
    result = evaluate("--sample", at_platform[0], "--token=wrong")
    assert result.exit_code == 2
    assert "--token" in result.output


def test_the_report_counts_fallbacks_and_goals_that_nothing_meets(town, honest_run):
    report = build_report(town, rule_user(), Plan(10), honest_run, 1.0)
    counts = {prospect: figures["dialogues"] for prospect, figures in report["by_prospect"].items()}
    assert counts == {"first choice": 7, "fallback only": 2, "neither": 1}


def test_a_comparison_tells_a_regression_from_chance(evaluate, town, honest_run, tmp_path):
    before = save(tmp_path / "before", town, honest_run)
    much = save(tmp_path / "much", town, [*map(failed, honest_run[:7]), *honest_run[7:]])
    little = save(tmp_path / "little", town, [failed(honest_run[0]), *honest_run[1:]])
    shorter = save(tmp_path / "shorter", town, honest_run[:4])
    assert re.search(r"Task success .* worse", evaluate("compare", before, much).output)
    assert "worse" not in evaluate("compare", before, little).output
    assert "now fail: 1\n" in evaluate("compare", before, little).output
    assert "different goals" in evaluate("compare", before, shorter).output


def test_the_page_stands_alone_with_failures_first_and_text_kept_as_text(page, town, honest_run, tmp_path):
    markup = "<img src=x><script>document.title = 'changed'</script>"
    last = failed(honest_run[-1])
    last = replace(last, dialogue=replace(last.dialogue, greeting=Turn({"reply": markup})))
    folder = save(tmp_path / "run", town, [*honest_run[:-1], last])
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    page.set_viewport_size({"width": 375, "height": 700})
    page.goto((folder / "report.html").as_uri())

    assert len(requested) == 1
    assert "is-failed" in page.locator(".dialogue").first.get_attribute("class")
    assert page.get_by_text(markup).count() == 1
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
    page.locator("label:has(#only-failed)").click()
    assert page.locator(".dialogue.is-clean:visible").count() == 0
    page.locator(".mosaic a").nth(1).click()
    assert page.locator("#dialogue-2").is_visible()


def test_the_manual_names_every_option(evaluate):
    options = set(re.findall(r"--[a-z-]+", evaluate("--help").output)) - {"--help"}
    assert [option for option in options if option not in DOCS.read_text()] == []
