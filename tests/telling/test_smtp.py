"""Signing in to a mail server, encryption, and what its refusals mean."""

import ssl
from contextlib import closing
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address
from urllib.parse import quote

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from pptalk.telling import smtp
from tests.telling.post_office import PostOffice
from tests.telling.trattoria import ANA, Site

pytestmark = pytest.mark.filterwarnings("ignore:Session.login_data:DeprecationWarning")


@pytest.fixture
def certificate(tmp_path):
    key, name = ec.generate_private_key(ec.SECP256R1()), x509.Name.from_rfc4514_string("CN=post")
    today = datetime.now(UTC)
    unsigned = x509.CertificateBuilder(
        name, name, key.public_key(), 1, today - timedelta(1), today + timedelta(1)
    ).add_extension(x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))]), critical=False)
    pem, path = serialization.Encoding.PEM, tmp_path / "post.pem"
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    path.write_bytes(unsigned.sign(key, hashes.SHA256()).public_bytes(pem) + private)
    return path


@pytest.mark.parametrize("password", ["p@ss/w:rd#%", "pässword"])
def test_a_wrong_password_is_tried_again_and_the_right_one_signs_in(store, password):
    with closing(PostOffice(login=("me@example.com", password)).start()) as post:
        wrong = Site(store, f"smtp://me%40example.com:wrong@127.0.0.1:{post.port}")
        wrong.opens(contact="").books()
        wrong.delivers()
        health = wrong.telling.health("trattoria").mail
        assert (health.failing, health.failed) == (1, 0) and "password" in health.reason

        right = Site(store, f"smtp://me%40example.com:{quote(password, safe='')}@127.0.0.1:{post.port}")
        right.delivers(after=3)
        assert post.kinds(ANA) == ["Booked"]


def test_a_password_never_crosses_a_network_in_the_clear(store, monkeypatch):
    monkeypatch.setattr(smtp, "_is_private", lambda _: False)
    with closing(PostOffice(login=("me", "secret")).start()) as post:
        site = Site(store, f"smtp://me:secret@127.0.0.1:{post.port}")
        site.opens().books()
        site.delivers()
        assert post.asked_for == [] and "no encryption" in site.telling.health("trattoria").mail.reason


@pytest.mark.parametrize(("scheme", "option"), [("smtp", "tls_context"), ("smtps", "ssl_context")])
def test_encryption_is_used_and_needs_a_trusted_certificate(store, certificate, monkeypatch, scheme, option):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate)
    with closing(PostOffice(login=("me", "secret"), **{option: context}).start()) as post:
        site = Site(store, f"{scheme}://me:secret@127.0.0.1:{post.port}")
        site.opens(contact="").books()
        site.delivers()
        assert post.mails == [] and "certificate" in site.telling.health("trattoria").mail.reason
        monkeypatch.setattr(smtp, "_tls_context", lambda: ssl.create_default_context(cafile=certificate))
        site.delivers(after=3)
        assert [mail.was_encrypted for mail in post.mails] == [True]


@pytest.mark.parametrize(
    ("answer", "state"),
    [
        ("550 5.1.1 No such user", "failed"),
        ("450 4.2.0 Greylisted", "failing"),
        ("552 5.2.2 Mailbox full", "failing"),
        ("530 Must sign in", "failing"),
        ("554 5.7.1 Access denied", "failing"),
        ("550 Relaying not permitted", "failing"),
    ],
)
def test_only_a_refusal_of_the_recipient_is_final(site, post, answer, state):
    post.refusals[ANA] = answer
    site.opens(contact="").books()
    site.delivers()
    assert [each.state for each in site.telling.deliveries("trattoria") if each.to == "customer"] == [state]


def test_a_server_that_hangs_is_left_within_the_lease(site, trattoria, post, monkeypatch):
    monkeypatch.setattr(smtp, "SENDING_SECONDS", 0.2)
    post.hangs = True
    trattoria.books()
    site.delivers()
    assert site.telling.health(trattoria.id).mail.failing == 2
