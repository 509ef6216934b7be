"""The Notifications tab, with a real mail server and a real receiver of webhooks."""

import re

import pytest
from standardwebhooks import Webhook, WebhookVerificationError

from oas_converter.studio.accounts import Accounts
from oas_converter.studio.views import notifications
from pptalk.telling import confirming
from pptalk.web.access import Principal
from testbed.recorder import Answer
from tests.support.front_desk import words_on
from tests.telling.trattoria import ANA, Business, document

LOLA, DESK = "lola@example.com", "desk@example.com"
OVERVIEW = "/studio/services/trattoria"
TAB = f"{OVERVIEW}/notifications"


@pytest.fixture
def site(site_with_mail, monkeypatch):
    monkeypatch.setattr(notifications, "PATIENCE_SECONDS", 60)
    return site_with_mail


@pytest.fixture
def trattoria(owner, store, registry, site):
    registry.create(document(contact=""), by=Principal(Accounts(store).find(LOLA).id), id="trattoria")
    assert TAB in owner.opens(OVERVIEW).sees
    owner.opens(TAB)
    return Business(site, "trattoria")


def secret_on(owner):
    return re.search(r"whsec_[\w+/=]+", owner.sees)[0]


def test_mail_goes_to_the_account_then_elsewhere_then_nowhere(owner, trattoria, site, post):
    for typed in ({}, {"to": "other", "address": DESK}, {"to": "nobody"}, {"to": "usual"}):
        owner.presses("Save", typed)
        assert f'value="{typed.get("to", "usual")}" checked' in owner.sees
        trattoria.books(email=None)
        site.delivers()
    assert post.asked_for == [LOLA, DESK, LOLA]


@pytest.mark.parametrize("address", ["", "desk at home", "a@example.com, b@example.com"])
def test_a_bad_address_is_refused_and_kept_in_its_box(owner, trattoria, site, address):
    owner.presses("Save", {"to": "other", "address": address, "takes_replies": "true"})
    assert owner.response.status_code == 422 and "@example.com" in words_on(owner, "address-error")
    assert f'value="{address}"' in owner.sees and 'value="other" checked' in owner.sees
    assert site.telling.settings("trattoria").reply_address == ""


def test_customers_can_reply_only_once_the_owner_has_ticked_it(owner, trattoria, site, post):
    for typed in ({}, {"takes_replies": "true"}, {}, {"takes_replies": []}):
        owner.presses("Save", typed)
        trattoria.books()
        site.delivers()
    assert [LOLA in (mail["Reply-To"] or "") for mail in post.to(ANA)] == [False, True, True, False]


def test_an_address_is_confirmed_by_a_link_and_a_new_one_is_not(owner, trattoria, site, post):
    assert "Not confirmed" in words_on(owner, "confirmation")
    assert "The link is sent" in owner.presses("Email me a link").sees
    link = re.search(r"/confirm-address/\S+", post.to(LOLA)[0].text)[0]
    confirming.create_app(site.telling.owners).test_client().post(link)
    assert f"{LOLA} Confirmed" in words_on(owner.opens(TAB), "confirmation")
    owner.presses("Save", {"to": "other", "address": DESK})
    assert f"{DESK} Not confirmed" in words_on(owner, "confirmation")


def test_confirming_links_cannot_flood_an_address(owner, trattoria, site, post):
    for _ in range(35):
        site.ahead += 60
        owner.presses("Email me a link")
    site.delivers()
    assert post.kinds(LOLA).count("Confirm your address") == 30 and "as much mail as" in owner.sees


def test_a_webhook_is_tested_rolled_and_removed(owner, trattoria, recorder):
    first = secret_on(owner.presses("Save the webhook", {"url": recorder.url}))
    assert "Your system accepted the test" in owner.presses("Send a test").sees
    second = secret_on(owner.presses("Make a new secret"))
    recorder.answer = Answer(500)
    assert "It has not arrived. The webhook answered 500" in owner.presses("Send a test").sees
    for secret, sent in zip((first, second), recorder.requests, strict=True):
        assert Webhook(secret).verify(sent.body, dict(sent.headers))["type"] == "webhook.test"
    with pytest.raises(WebhookVerificationError):
        Webhook(first).verify(sent.body, dict(sent.headers))
    assert re.search("Test : webhook Failed.*Test : webhook Sent", words_on(owner, "deliveries"))
    assert "whsec_" not in owner.presses("Remove the webhook").sees


@pytest.mark.parametrize("url", ["", "example", 'ftp://a"><b>'])
def test_a_bad_webhook_is_refused_and_the_old_one_stays(owner, trattoria, site, recorder, url):
    owner.presses("Save the webhook", {"url": recorder.url}).presses("Save the webhook", {"url": url})
    assert owner.response.status_code == 422 and "https://example.com" in words_on(owner, "url-error")
    assert f'value="{url}"' in owner.sees and "<b>" not in owner.response.text
    assert site.telling.settings("trattoria").webhook_url == recorder.url


def test_a_dead_mail_server_is_warned_of_everywhere_until_the_mail_has_gone(owner, trattoria, site, post):
    post.stop()
    booking = trattoria.books(name="<i>Ana</i>")
    site.delivers()
    for page in ("/studio/", OVERVIEW, f"{OVERVIEW}/diary", TAB):
        assert "Mail failing" in owner.opens(page).sees and "could not be reached" in owner.sees
        assert ">Live<" not in owner.sees
    assert f"<i>Ana</i>, {booking.reference}" in owner.sees and "<i>" not in owner.response.text
    post.start()
    assert "It is sent" in owner.presses("Send again").presses("Send again").sees
    assert sorted(post.asked_for) == [ANA, LOLA] and "Send again" not in owner.sees
    assert "failing" not in owner.opens(OVERVIEW).sees and ">Live<" in owner.sees


def test_one_mistyped_address_is_a_note_that_can_be_dismissed(owner, trattoria, site, post):
    post.refusals[ANA] = "550 5.1.1 No such user"
    trattoria.books()
    site.delivers()
    assert "1 email not sent" in owner.opens(TAB).sees and ">Live<" in owner.sees
    assert "not sent" not in owner.presses("Dismiss").sees and owner.path == TAB
    post.refusals.clear()
    owner.presses("Send again")
    assert post.kinds(ANA) == ["Booked"]


def test_a_failing_webhook_is_warned_of(owner, trattoria, site, recorder):
    owner.presses("Save the webhook", {"url": recorder.url})
    recorder.answer = Answer(503)
    trattoria.books()
    site.delivers()
    assert all(words in owner.opens(OVERVIEW).sees for words in ("Webhook failing", "503", f"{TAB}#webhook"))


def test_a_delivery_cannot_be_sent_again_from_another_business(owner, rival, trattoria, site, post):
    post.refusals[ANA] = "550 5.1.1 No such user"
    trattoria.books()
    site.delivers()
    [failed] = [one for one in site.telling.deliveries("trattoria") if one.state == "failed"]
    own = rival.starts_a_restaurant("Rival Grill").publishes()
    form = {"csrf_token": rival.form["csrf_token"], "delivery": failed.key}
    answer = rival.client.post(
        f"/studio/services/{own}/notifications/again", data=form, follow_redirects=True
    )
    assert "no longer waiting" in answer.text and post.asked_for.count(ANA) == 1


def test_older_deliveries_are_on_further_pages(owner, trattoria, site, monkeypatch):
    monkeypatch.setattr(notifications, "PAGE_SIZE", 1)
    for name in ("Early", "Late"):
        trattoria.books(name=name, email=None)
    assert "On its way" in owner.opens(TAB).sees and "Late" in owner.sees and "Early" not in owner.sees
    older = re.search(r'href="([^"#]+)#deliveries">Older', owner.sees)[1]
    assert "Early" in owner.opens(older).sees and ">Older<" not in owner.sees


def test_the_diary_says_whether_a_customer_is_told(owner, trattoria):
    for email, words in ((ANA, "told of the cancellation by email"), (None, "gave no email address")):
        assert words in owner.opens(f"{OVERVIEW}/bookings/{trattoria.books(email=email).key}").sees
