import hashlib
import json
import re
from copy import copy

import pytest
from click.testing import CliRunner
from werkzeug.security import generate_password_hash

from oas_converter.studio.accounts import AccountError, Accounts
from pptalk_cli.commands import owner_command
from tests.support.owner import PASSWORD, Owner


def is_signed_in(owner):
    return owner.opens("/studio/account").path == "/studio/account"


def test_an_owner_signs_out_and_in_again_and_lands_where_they_were_going(owner):
    owner.opens("/studio/account").presses("Sign out")
    assert not is_signed_in(owner)
    owner.presses("Sign in", {"email": " Lola@Example.com", "password": PASSWORD})
    assert owner.path == "/studio/account"


def test_signing_in_never_leads_to_another_site(studio, owner):
    visitor = Owner(studio).opens("/studio/sign-in?next=//elsewhere.invalid/studio")
    assert (
        visitor.presses("Sign in", {"email": "lola@example.com", "password": PASSWORD}).path == "/studio/new"
    )


@pytest.mark.parametrize(
    ("email", "password", "told"),
    [
        ("lola", PASSWORD, "does not look like an email"),
        ("lola@example..com", PASSWORD, "does not look like an email"),
        ("odd,one@example.com", PASSWORD, "does not look like an email"),
        ("new@example.com", "long " * 41, "at most 200 characters"),
        ("new@example.com", "short", "at least 10 characters"),
        ("LOLA@example.com", PASSWORD, "already has an account"),
    ],
)
def test_a_refused_sign_up_says_why_and_keeps_the_address(studio, owner, email, password, told):
    visitor = Owner(studio).signs_up(email, password)
    assert told in visitor.sees
    assert (visitor.form["email"], visitor.form["password"]) == (email, "")


def test_after_ten_wrong_passwords_even_the_right_one_must_wait(store, monkeypatch):
    monkeypatch.setattr("pptalk.passwords.GUESS_WINDOW_SECONDS", 10**10)
    accounts = Accounts(store)
    accounts.sign_up("lola@example.com", PASSWORD)
    for _ in range(10):
        with pytest.raises(AccountError, match="do not match"):
            accounts.sign_in("lola@example.com", "wrong")
    with pytest.raises(AccountError, match="Too many"):
        accounts.sign_in("lola@example.com", PASSWORD)
    accounts.set_password("lola@example.com", "some other words")
    assert accounts.sign_in("lola@example.com", "some other words").email == "lola@example.com"


def test_a_new_password_signs_out_other_devices(studio, owner):
    phone = Owner(studio).signs_in("lola@example.com")
    owner.opens("/studio/account").presses("Change", {"current": PASSWORD, "password": "some other words"})
    assert is_signed_in(owner)
    assert not is_signed_in(phone)


def test_a_token_is_shown_once_stored_as_a_hash_and_can_be_revoked(store, owner):
    accounts = Accounts(store)
    owner.opens("/studio/account").presses("Create a token", {"token_name": "Website"})
    token = re.search(r"ppt_[\w-]+", owner.sees)[0]
    assert accounts.authenticate(token).owner == accounts.find("lola@example.com").id
    assert token not in owner.opens("/studio/account").sees
    stored = json.dumps(
        [record.document for name in ("owners", "owner_tokens") for record in store.find(name)]
    )
    assert token not in stored and PASSWORD not in stored
    owner.presses("Revoke")
    assert accounts.authenticate(token) is None


def test_a_form_without_the_page_s_token_changes_nothing(store, owner):
    owner.opens("/studio/new").presses("Restaurant", {"csrf_token": ""})
    assert owner.response.status_code == 400
    assert store.find("studio_drafts") == []


@pytest.mark.parametrize("headers", [{"Sec-Fetch-Site": "same-site"}, {"Origin": "https://other.example"}])
def test_another_site_cannot_send_a_form_even_with_its_token(owner, headers):
    response = owner.client.post(
        "/studio/sign-out", data=owner.opens("/studio/account").form, headers=headers
    )
    assert (response.status_code, response.mimetype) == (403, "text/html")
    assert is_signed_in(owner)


def test_an_account_that_today_s_rules_would_refuse_still_signs_in(studio, store):
    email, password = "odd,one@shop.local", "long " * 60
    released = {"id": "odd", "email": email, "password": generate_password_hash(password), "stamp": "1"}
    key = hashlib.sha256(email.encode()).hexdigest()
    store.put("owners", key, {"format": 1, **released}, expected_version=0)
    assert is_signed_in(Owner(studio).signs_in(email, password))


def test_the_session_cookie_is_the_studio_s_own(owner):
    cookie = owner.client.get_cookie("pptalk_studio", path="/studio")
    assert cookie.http_only and cookie.same_site == "Lax"


def test_with_sign_up_closed_the_operator_makes_the_accounts(new_studio, tmp_path):
    visitor = Owner(new_studio(sign_up_open=False))
    assert visitor.opens("/studio/sign-up").response.status_code == 403
    assert "Create an account" not in visitor.opens("/studio/").sees
    arguments = ["ana@example.com", "--data", str(tmp_path)]
    result = CliRunner().invoke(owner_command.command, arguments, input=f"{PASSWORD}\n{PASSWORD}\n")
    assert result.exit_code == 0, result.output
    assert is_signed_in(visitor.signs_in("ana@example.com"))


def test_only_the_demo_lets_anyone_in_with_one_click(new_studio, studio):
    guest = Owner(new_studio(demo_owner="demo")).opens("/studio/").presses("Try the studio")
    assert is_signed_in(guest)
    visitor = Owner(studio).opens("/studio/sign-in")
    assert visitor.client.post("/studio/demo", data=visitor.form).status_code == 404
    cookie = guest.client.get_cookie("pptalk_studio", path="/studio")
    visitor.client.set_cookie(cookie.key, cookie.value, path=cookie.path)
    assert not is_signed_in(visitor)


def test_sending_the_token_form_again_makes_no_second_token(store, owner):
    copy(owner.opens("/studio/account")).presses("Create a token", {"token_name": "Website"})
    assert "No second token" in owner.presses("Create a token", {"token_name": "Website"}).sees
    assert len(store.find("owner_tokens")) == 1
    assert "ppt_" in owner.presses("Create a token", {"token_name": "Website"}).sees


@pytest.mark.parametrize("is_the_demo", [False, True])
def test_signing_out_ends_that_cookie_and_no_other(new_studio, owner, is_the_demo):
    studio = new_studio(demo_owner="demo")
    laptop, phone = (
        Owner(studio).opens("/studio/").presses("Try the studio")
        if is_the_demo
        else Owner(studio).signs_in("lola@example.com")
        for _ in range(2)
    )
    cookie = laptop.opens("/studio/account").client.get_cookie("pptalk_studio", path="/studio")
    laptop.presses("Sign out").client.set_cookie(cookie.key, cookie.value, path=cookie.path)
    assert not is_signed_in(laptop)
    assert is_signed_in(phone)
    assert is_signed_in(laptop.signs_in("lola@example.com"))


def test_a_cookie_from_the_first_release_works_until_it_signs_out(studio, store, owner):
    def with_that_cookie():
        visitor = Owner(studio)
        with visitor.client.session_transaction("/studio/") as session:
            session["_user_id"] = f"{Accounts(store).find('lola@example.com').stamp}:lola@example.com"
        return visitor

    with_that_cookie().opens("/studio/account").presses("Sign out")
    assert not is_signed_in(with_that_cookie())
