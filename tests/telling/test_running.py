"""Mail from the real commands and from the embedded chatbot."""

import re
import threading
from contextlib import closing

import pytest
from click.testing import CliRunner
from icalendar import Calendar

from oas_converter.studio.accounts import Accounts
from oas_converter.studio.views import notifications
from pptalk.store.sqlite import SqliteStore
from pptalk.telling.mail import Mail
from pptalk.telling.smtp import sender_from
from pptalk.web.access import Principal
from pptalk_cli.embedded import PPTalk
from pptalk_cli.main import main
from pptalk_cli.samples.demo_mail import app as demo_mail
from pptalk_cli.samples.demo_mail.mailbox import Mailbox
from pptalk_cli.serving.wiring import build
from pptalk_cli.settings import DATABASE_FILE, Settings
from pptalk_registry.registry import Registry
from testbed.processes import eventually
from testbed.server import Server
from tests.support.owner import Owner
from tests.telling.trattoria import ANA, DAY, OWNER, SENDER, SITE, Business, Site, document


def asking_for_an_address():
    spec = document()
    body = spec["paths"]["/tables"]["post"]["requestBody"]["content"]["application/json"]
    body["schema"]["required"].append("email")
    return spec


def book_by_chat(say):
    answers = {"date": f"{DAY}", "time": "19:30", "guests": "2", "name": "Ana Silva", "email": ANA}
    turn = say("I would like to book a table")
    for _ in range(len(answers) + 1):
        turn = say(answers.get((turn["asking"] or {}).get("name"), "yes"))
    assert [call["status"] for call in turn["calls"]][-1:] == [201], turn["reply"]


@pytest.mark.parametrize(
    ("variable", "value", "says"),
    [
        ("SMTP_URL", "127.0.0.1:{port}", "does not begin with smtp://"),
        ("SMTP_URL", "smtp://me:sesame/1@127.0.0.1:{port}", "percent-encoded"),
        ("SMTP_URL", "smtp://me:sesame@127.0.0.1:{port}?tls=no", "goes on after"),
        ("SMTP_URL", "smtp://sesame@127.0.0.1:{port}", "without a password"),
        ("MAIL_FROM", "", "has no sender"),
        ("MAIL_FROM", "Bookings", "is not one email address"),
        ("MAIL_FROM", "a@example.com, b@example.com", "is not one email address"),
        ("PUBLIC_URL", "book.example.test", "https://book.example.com"),
    ],
)
def test_a_bad_setting_is_refused_at_the_start(post, tmp_path, variable, value, says):
    env = {"PPTALK_SMTP_URL": post.url, "PPTALK_MAIL_FROM": SENDER}
    env[f"PPTALK_{variable}"] = value.format(port=post.port)
    result = CliRunner().invoke(main, ["serve", "--port=0", f"--data={tmp_path}"], env=env)
    assert result.exit_code == 2 and f"PPTALK_{variable}" in result.output and says in result.output
    assert "sesame" not in result.output


def test_two_workers_send_what_is_queued_with_links_to_their_own_address(post):
    env = {"PPTALK_SMTP_URL": post.url, "PPTALK_MAIL_FROM": f"Tables <{SENDER}>", "PPTALK_PUBLIC_URL": ""}
    with (
        Server("serve", "converter", "--workers=2", env=env) as server,
        closing(SqliteStore(server.data / DATABASE_FILE)) as store,
    ):
        owner = Accounts(store).sign_up(OWNER, "a long password")
        Registry(store).create(document(contact=""), by=Principal(owner.id, admin=False), id="trattoria")
        booking = Business(Site(store, post.url), "trattoria").books()
        eventually(lambda: len(post.mails) == 2, "both mails")
        assert f"\n{server.url}/bookings/{booking.token}\n" in post.to(ANA)[0].text
        assert post.to(ANA)[0]["From"] == f"Trattoria via Tables <{SENDER}>"
        path = re.search(r"/confirm-address/\S+", post.to(OWNER)[0].text)[0]
        assert server.post(path).status == 303 and "Address confirmed" in server.get(path).text
        assert server.get("/mail").status == 404
        server.process.terminate()
        assert server.process.wait(60) == 0 and '"level": "error"' not in server.log


def test_the_demo_shows_the_mail_of_a_booking_made_by_chat():
    with Server("demo", env={"PPTALK_SMTP_URL": ""}) as demo:
        assert f"{demo.url}/mail" in demo.log and "No mail yet" in demo.get("/mail").text
        conversation = demo.open(service=demo.register(asking_for_an_address()))
        book_by_chat(lambda text: demo.say(conversation, text))
        eventually(lambda: demo.get("/mail").text.count("<article") == 2, "both mails")
        link = re.search(rf'href="{demo.url}(/bookings/[^"]+)"', demo.get("/mail").text)[1]
        assert demo.get(link).status == 200


def test_the_demos_owner_is_led_to_the_mail_page_and_finds_their_mail_there(tmp_path, monkeypatch):
    monkeypatch.setattr(notifications, "PATIENCE_SECONDS", 60)
    platform = build(Settings(data=tmp_path, apps=("converter",), samples_origin=SITE, public_url=SITE))
    with closing(platform.store):
        owner = Owner(platform.apps["/studio"]).opens("/studio/").presses("Try the studio")
        owner.opens(f"/studio/services/{owner.starts_a_restaurant('Casa Lola').publishes()}/notifications")
        assert 'href="/mail"' in owner.presses("Email me a link").sees
        mail = platform.apps["/mail"].test_client().get("/mail").text
        assert "owner@pptalk.example" in mail and f"{SITE}/confirm-address/" in mail


def test_the_demos_page_escapes_text_and_gives_the_calendar_file(store, monkeypatch):
    monkeypatch.setattr(demo_mail, "PAGE", 1)
    site = Site(store, mail=Mail(sender_from(SENDER), Mailbox(store).send))
    cafe = site.opens(contact="")
    booking = cafe.books(name="<script>Zoë</script>", notes='javascript:alert(1) http://a.test/"onclick="x')
    cafe.cancels(booking)
    site.delivers()
    browser = demo_mail.create_app(Mailbox(store)).test_client()
    newest = browser.get("/mail").text
    older = browser.get(re.search(r'href="([^"]+)">Older mail', newest)[1]).text
    assert "Cancelled: " in newest and "Booked: " in older and "Older mail" not in older
    assert "&lt;script&gt;Zoë" in older and f'href="{SITE}/bookings/{booking.token}"' in older
    assert not any(attack in older for attack in ("<script", 'href="javascript', '"onclick'))
    file = browser.get(re.search(r'href="([^"]+\.ics)"', newest)[1])
    assert file.mimetype == "text/calendar" and Calendar.from_ical(file.data)["METHOD"] == "CANCEL"
    assert browser.get("/mail/nothing/booking.ics").status_code == 404


def test_the_embedded_chatbot_sends_before_it_closes_and_leaves_no_thread(post, monkeypatch, caplog):
    monkeypatch.setenv("PPTALK_SMTP_URL", post.url)
    monkeypatch.setenv("PPTALK_MAIL_FROM", SENDER)
    before = set(threading.enumerate())
    with PPTalk(asking_for_an_address()) as bot:
        conversation = bot.open()["conversation"]
        book_by_chat(lambda text: bot.send(conversation, text))
    assert (post.kinds(ANA), post.kinds(OWNER)) == (["Booked"], ["New booking"])
    assert "http" not in post.to(ANA)[0].text
    assert "pptalk-courier" not in {thread.name for thread in set(threading.enumerate()) - before}
    assert [record for record in caplog.records if record.name.startswith("pptalk.telling")] == []
