"""A forgotten password, with a real mail server."""

import re
import time

import pytest

from oas_converter.studio.accounts import OWNERS, AccountError, Accounts
from tests.support.front_desk import words_on
from tests.support.owner import Owner
from tests.telling.trattoria import SITE

LOLA, NEW = "lola@example.com", "four brand new words"


@pytest.fixture
def site(site_with_mail):
    return site_with_mail


@pytest.fixture
def asks(studio, site):
    def asks(email=LOLA):
        visitor = Owner(studio).opens("/studio/forgot-password").presses("Send", {"email": email})
        site.delivers()
        return visitor

    return asks


def link_in(mail):
    return re.search(rf"\n{SITE}(/studio/\S+)\n", mail.text)[1]


def test_the_link_sets_a_password_once_and_signs_everyone_else_out(studio, owner, asks, post, store):
    assert "/studio/forgot-password" in Owner(studio).opens("/studio/sign-in").sees
    asks(" Lola@Example.com ")
    asks()
    older, link = map(link_in, post.to(LOLA))
    assert link.partition("=")[2] not in repr(list(store.dump()))
    Owner(studio).opens(link)  # as a mail scanner would
    lola = Owner(studio).opens(link).presses("Save", {"password": "short"})
    assert lola.response.status_code == 422 and "at least 10" in lola.sees
    rival = Owner(studio).opens(link)
    assert "Your password is changed" in lola.presses("Save", {"password": NEW}).sees
    assert LOLA in lola.opens("/studio/account").sees
    assert owner.opens("/studio/account").path == "/studio/sign-in"
    assert rival.presses("Save", {"password": "the rival's words"}).response.status_code == 410
    assert "no longer works" in Owner(studio).opens(older).sees
    assert "do not match" in Owner(studio).signs_in(LOLA).sees
    assert Owner(studio).signs_in(LOLA, NEW).path == "/studio/new"


def test_a_link_lasts_an_hour(studio, owner, asks, post, monkeypatch):
    asks()
    now, statuses = time.time, []
    for minutes in (59, 61):
        monkeypatch.setattr(time, "time", lambda minutes=minutes: now() + 60 * minutes)
        statuses.append(Owner(studio).opens(link_in(post.mails[0])).response.status_code)
    assert statuses == [200, 410]


def test_the_answers_and_the_limit_are_the_same_without_an_account(studio, owner, asks, post):
    answers = [
        [(one.response.status_code, words_on(one)) for one in (asks(email) for _ in range(4))]
        for email in (LOLA, "nobody@example.com")
    ]
    assert answers[0] == answers[1]
    assert [status for status, _ in answers[0]] == [200, 200, 200, 429]
    assert post.asked_for == [LOLA] * 3


def test_one_client_cannot_try_address_after_address(asks):
    statuses = [asks(f"guess{n}@example.com").response.status_code for n in range(41)]
    assert statuses[0] == 200 and 429 in statuses  # though the hour turn meanwhile


def test_the_link_never_comes_from_the_host_header(studio, owner, site, post):
    studio.config["WTF_CSRF_ENABLED"] = False
    studio.test_client().post("/studio/forgot-password", data={"email": LOLA}, headers={"Host": "other.test"})
    site.delivers()
    assert link_in(post.mails[0]) and "other.test" not in post.mails[0].text


def test_what_is_no_address_or_no_link_is_said_to_be_so(studio, asks):
    visitor = asks("lola at home")
    assert visitor.response.status_code == 422 and visitor.form["email"] == "lola at home"
    for query in ("", "?token=", "?token=%00%ff"):
        assert "Ask for a new link" in visitor.opens(f"/studio/new-password{query}").sees


def test_of_two_uses_of_one_link_at_once_only_the_first_counts(owner, store):
    accounts = Accounts(store)
    stamp = accounts.find(LOLA).stamp
    accounts.set_password(LOLA, NEW, stamp=stamp)
    with pytest.raises(AccountError):
        accounts.set_password(LOLA, "the rival's words", stamp=stamp)
    assert accounts.sign_in(LOLA, NEW)


def test_an_account_from_the_release_is_found_by_its_id_and_can_be_reset(studio, owner, asks, post, store):
    [record] = store.find(OWNERS)
    released = {name: record.document[name] for name in ("format", "id", "email", "password", "stamp")}
    store.put(OWNERS, record.key, released, expected_version=record.version)
    assert store.find(OWNERS, {"id": released["id"]}) == []
    assert Accounts(store).by_id(released["id"]).email == LOLA and Accounts(store).by_id("demo") is None
    assert len(store.find(OWNERS, {"id": released["id"]})) == 1
    assert owner.opens("/studio/account").path == "/studio/account"
    asks()
    assert "is changed" in Owner(studio).opens(link_in(post.mails[0])).presses("Save", {"password": NEW}).sees
