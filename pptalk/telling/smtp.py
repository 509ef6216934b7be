"""The operator's mail server."""

from __future__ import annotations

import base64
import re
import smtplib
import ssl
import time
from contextlib import closing, suppress
from dataclasses import dataclass, field
from email.headerregistry import Address
from email.message import EmailMessage
from email.utils import parseaddr
from functools import cache
from ipaddress import ip_address
from urllib.parse import unquote, urlsplit

from pptalk.telling.addresses import named, usable_address
from pptalk.telling.letters import Refused, Undelivered

SENDING_SECONDS = 30  # for the whole exchange, which must end within a letter's lease
_GREETING_SECONDS = 15
_SIGNED_IN, _MAILBOX_FULL = 235, 552
# Servers also say these in answer to a recipient, and the operator can mend them.
_NOT_THE_RECIPIENTS_FAULT = re.compile(r"^53\d|\b5\.7\.\d|relay|authenticat|sender", re.IGNORECASE)
_FORM = (
    "Write it as smtp://user:password@host:587 or smtps://user:password@host:465, "
    "with signs in the user and the password percent-encoded (@ is %40, / is %2F, # is %23)."
)


@dataclass(frozen=True, slots=True)
class MailServer:
    host: str
    port: int
    starts_with_tls: bool = False
    user: str = field(default="", repr=False)
    password: str = field(default="", repr=False)

    @classmethod
    def parse(cls, url: str) -> MailServer:
        """Raises ValueError, which never quotes the address: it holds a password."""
        if not url.lower().startswith(("smtp://", "smtps://")):
            raise ValueError(f"does not begin with smtp:// or smtps://. {_FORM}")
        try:
            parts = urlsplit(url)
            host, port = (parts.hostname or "").encode("idna").decode(), parts.port
        except ValueError:
            raise ValueError(f"has no usable host and port. {_FORM}") from None
        if not re.fullmatch(r"[\w.:-]+", host) or port == 0:
            raise ValueError(f"has no usable host and port. {_FORM}")
        if parts.path.strip("/") or parts.query or parts.fragment:
            raise ValueError(f"goes on after the host and port. {_FORM}")
        user, password = unquote(parts.username or ""), unquote(parts.password or "")
        if bool(user) != bool(password):
            raise ValueError(f"has a user without a password, or a password without a user. {_FORM}")
        is_tls = parts.scheme == "smtps"
        return cls(host, port or (465 if is_tls else 587 if user else 25), is_tls, user, password)

    def send(self, message: EmailMessage) -> None:
        """To the one address in its To header."""
        deadline = time.monotonic() + SENDING_SECONDS
        sender, recipient = (message[name].addresses[0] for name in ("From", "To"))
        try:
            with closing(self._connect(sender.domain)) as smtp:
                self._introduce(smtp, deadline)
                _hand_over(smtp, message, sender.addr_spec, recipient.addr_spec, deadline)
                with suppress(OSError):  # the server has the mail, whatever it says now
                    _in_time(smtp, min(deadline, time.monotonic() + 2)).quit()
        except ssl.SSLCertVerificationError:
            raise Undelivered("The mail server's security certificate is not valid.") from None
        except ssl.SSLError:
            raise Undelivered("A secure connection to the mail server could not be made.") from None
        except smtplib.SMTPAuthenticationError:
            raise Undelivered("The mail server refused this site's user name and password.") from None
        except smtplib.SMTPResponseException as error:
            raise Undelivered(f"The mail server would not take it (code {error.smtp_code}).") from None
        except OSError:
            raise Undelivered("The mail server could not be reached, or did not answer.") from None

    def _connect(self, own_name: str) -> smtplib.SMTP:
        if self.starts_with_tls:
            return smtplib.SMTP_SSL(
                self.host, self.port, own_name, timeout=_GREETING_SECONDS, context=_tls_context()
            )
        return smtplib.SMTP(self.host, self.port, own_name, timeout=_GREETING_SECONDS)

    def _introduce(self, smtp: smtplib.SMTP, deadline: float) -> None:
        _in_time(smtp, deadline).ehlo_or_helo_if_needed()
        if not self.starts_with_tls and smtp.has_extn("starttls"):
            _in_time(smtp, deadline).starttls(context=_tls_context())
            _in_time(smtp, deadline).ehlo_or_helo_if_needed()
        if not (self.user and smtp.has_extn("auth")):
            return
        if not _is_private(smtp):
            raise Undelivered("The mail server offers no encryption, so this site's password was not sent.")
        if f"{self.user}{self.password}".isascii():
            _in_time(smtp, deadline).login(self.user, self.password)
            return
        # smtplib can log in only with ASCII.
        plain = base64.b64encode(f"\0{self.user}\0{self.password}".encode()).decode()
        code, reply = _in_time(smtp, deadline).docmd("AUTH", f"PLAIN {plain}")
        if code != _SIGNED_IN:
            raise smtplib.SMTPAuthenticationError(code, reply)


def sender_from(text: str) -> Address:
    """Raises ValueError."""
    name, address = parseaddr(text)
    is_local = address.endswith("@localhost") and usable_address(f"{address}.test")
    checked = address if is_local else usable_address(address)
    if (
        not checked
        or not checked.isascii()
        or not text.isprintable()
        or not text.rstrip(">").endswith(address)
    ):
        raise ValueError(
            "is not one email address. Write it as bookings@example.com, or Bookings <bookings@example.com>."
        )
    return named(checked, name)


def _hand_over(smtp: smtplib.SMTP, message: EmailMessage, sender: str, to: str, deadline: float) -> None:
    if not (to.isascii() or smtp.has_extn("smtputf8")):
        raise Refused("The mail server cannot send to an address with accents.")
    code, reply = _in_time(smtp, deadline).mail(sender, [] if to.isascii() else ["SMTPUTF8"])
    if code >= 400:
        raise Undelivered(f"The mail server refused this site's own address (code {code}).")
    code, reply = _in_time(smtp, deadline).rcpt(to)
    answer = f"{code} {reply.decode(errors='replace').replace(to, '')}"
    if code >= 500 and code != _MAILBOX_FULL and not _NOT_THE_RECIPIENTS_FAULT.search(answer):
        raise Refused(f"The mail server refused the address (code {code}). It may be mistyped.")
    if code < 400:
        policy = message.policy.clone(utf8=not to.isascii())  # type: ignore[call-arg]
        code, reply = _in_time(smtp, deadline).data(message.as_bytes(policy=policy))
    if not 200 <= code < 300:
        raise smtplib.SMTPResponseException(code, reply)


def _in_time(smtp: smtplib.SMTP, deadline: float) -> smtplib.SMTP:
    if (left := deadline - time.monotonic()) <= 0:
        raise TimeoutError
    if smtp.sock:
        smtp.sock.settimeout(left)
    return smtp


def _is_private(smtp: smtplib.SMTP) -> bool:
    if smtp.sock is None or isinstance(smtp.sock, ssl.SSLSocket):
        return True
    return ip_address(smtp.sock.getpeername()[0]).is_loopback


@cache
def _tls_context() -> ssl.SSLContext:
    return ssl.create_default_context()
