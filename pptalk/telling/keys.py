"""What the platform's secret key does for mail and webhooks."""

from __future__ import annotations

import base64
import hmac
import json

from cryptography.fernet import Fernet, InvalidToken

from pptalk.spec.model import Json


class Locked(Exception):
    """It was sealed under another secret key, or for another purpose."""


class Keys:
    def __init__(self, key: bytes) -> None:
        self._signing = hmac.digest(key, b"pptalk telling signatures", "sha256")
        self._fernet = Fernet(base64.urlsafe_b64encode(hmac.digest(key, b"pptalk telling seals", "sha256")))

    def digest(self, *parts: str) -> str:
        return hmac.digest(self._signing, json.dumps(parts).encode(), "sha256").hex()[:32]

    def seal(self, purpose: str, content: Json) -> str:
        return self._fernet.encrypt(json.dumps([purpose, content]).encode()).decode()

    def unseal(self, purpose: str, sealed: str) -> Json:
        try:
            sealed_for, content = json.loads(self._fernet.decrypt(sealed))
        except InvalidToken:
            raise Locked(purpose) from None
        if sealed_for != purpose:
            raise Locked(purpose)
        return content
