"""Nobody can use the platform to flood an address."""

import re

from pptalk.telling import confirming
from tests.telling.trattoria import ANA, HOUR, OWNER, SITE


def confirming_path(mail):
    return re.search(rf"{SITE}(/confirm-address/\S+)", mail.text)[1]


def test_every_spelling_of_a_mailbox_shares_ten_mails_a_day(site, post):
    cafe = site.opens(contact="")
    for number in range(4):
        for address in (f"ana.silva+{number}@gmail.com", "AnaSilva@GMail.com", "a.na.silva@googlemail.com"):
            cafe.books(email=address)
    cafe.books(email=ANA)
    site.delivers()
    assert (len(post.mails), len(post.to(ANA))) == (11, 1)
    assert site.telling.health(cafe.id).mail.withheld == 2

    site.delivers(after=25 * HOUR)
    assert len(post.mails) == 11  # withheld, not delayed
    cafe.books(email="anasilva@gmail.com")
    site.delivers()
    assert len(post.mails) == 12
    site.telling.dismiss_warnings(cafe.id)
    assert site.telling.health(cafe.id).is_well


def test_all_businesses_and_plain_mail_together_get_thirty(site, post):
    for number in range(3):
        cafe = site.opens(f"cafe{number}", name=f"Cafe {number}", contact="")
        for _ in range(9):
            cafe.books()
    for _ in range(9):
        site.telling.send_plain_mail(ANA, "Reset your password", "Here")
    site.delivers()
    assert len(post.to(ANA)) == 30


def test_a_retry_does_not_count_twice(site, post):
    cafe = site.opens(contact="")
    post.stop()
    for _ in range(10):
        cafe.books()
    for _ in range(3):
        site.delivers(after=20)
    post.start()
    site.delivers(after=20)
    assert len(post.to(ANA)) == 10


def test_an_unconfirmed_owner_gets_thirty_from_all_businesses_and_one_that_says_so(site, trattoria, post):
    for business in (trattoria, site.opens("other", name="Other", contact=OWNER.replace("@", "+x@"))):
        for _ in range(17):
            business.books(email=None)
    site.delivers()
    site.delivers()
    [notice] = [mail for mail in post.mails if "in the diary" in mail["Subject"]]
    assert len(post.mails) == 31 and confirming_path(notice)


def test_confirming_takes_a_post_and_raises_the_cap_for_that_business_and_address(site, trattoria, post):
    trattoria.books(email=None)
    site.delivers()
    path, browser = confirming_path(post.mails[0]), confirming.create_app(site.telling.owners).test_client()
    assert "<form" in browser.get(path).text and not site.telling.settings(trattoria.id).is_confirmed
    other = site.opens("other", name="Other")
    for forged in (path[:-1], f"{path[:-1]}é", path.replace("trattoria", "other")):
        assert browser.post(forged).status_code == 404

    assert "Address confirmed" in browser.post(path, follow_redirects=True).text
    for _ in range(35):
        trattoria.books(email=None)
    site.delivers()
    assert len(post.mails) == 36 and "confirm" not in post.mails[-1].text
    assert [site.telling.settings(each.id).mails_a_day for each in (trattoria, other)] == [1000, 30]

    site.telling.set_owner_mail(trattoria.id, "victim@example.com")
    assert browser.post(path).status_code == 404 and not site.telling.settings(trattoria.id).is_confirmed
