"""A real SMTP server on loopback, which keeps what it is sent."""

import asyncio
import email
import email.policy

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult
from icalendar import Calendar

from testbed.processes import held_port


class PostOffice:
    """Its port is its own even while it is stopped. `options` are those of aiosmtpd's Controller."""

    def __init__(self, *, login=None, **options):
        self._holder, self._controller = held_port(), None
        self.port = self._holder.getsockname()[1]
        self.url = f"smtp://127.0.0.1:{self.port}"
        self.mails, self.asked_for = [], []
        self.refusals = {}  # what to answer, by recipient
        self.hangs = False
        self.login, self._options = login, options
        if login:
            self._options = {"authenticator": self._check, "auth_require_tls": False, **options}

    def start(self):
        self._controller = Controller(
            self, "127.0.0.1", self.port, server_hostname="post.test", ready_timeout=60, **self._options
        )
        self._controller.start()
        return self

    def stop(self):
        if self._controller:
            self._controller.stop()
        self._controller = None

    def close(self):
        self.stop()
        self._holder.close()

    def to(self, address):
        return [mail for mail in self.mails if mail.recipients == [address]]

    def kinds(self, address):
        """Each subject up to its colon."""
        return [mail["Subject"].partition(":")[0] for mail in self.to(address)]

    def _check(self, _server, _session, _envelope, _mechanism, given):
        return AuthResult(
            success=(given.login.decode(), given.password.decode()) == self.login, handled=False
        )

    async def handle_RCPT(self, _server, session, envelope, address, _options):
        self.asked_for.append(address)
        while self.hangs:
            await asyncio.sleep(0.02)
        if self.login and not session.authenticated:
            return "530 5.7.0 Authentication required"
        if address not in self.refusals:
            envelope.rcpt_tos.append(address)
        return self.refusals.get(address, "250 OK")

    async def handle_DATA(self, server, _session, envelope):
        mail = email.message_from_bytes(envelope.content, policy=email.policy.default)
        mail.recipients, mail.source = envelope.rcpt_tos, envelope.content
        mail.was_encrypted = server.transport.get_extra_info("ssl_object") is not None
        mail.text = mail.get_body().get_content().replace("\r\n", "\n")
        files = [Calendar.from_ical(part.get_content()) for part in mail.iter_attachments()]
        mail.calendar = files[0] if files else None
        self.mails.append(mail)
        return "250 OK"
