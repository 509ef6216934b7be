"""Passwords for every kind of account: their rule, their hashes, and the lock after wrong guesses."""

from __future__ import annotations

import hashlib
import math
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from werkzeug.security import check_password_hash, generate_password_hash

from pptalk.store.contract import Store
from pptalk.web.problems import ApiError

SHORTEST_PASSWORD, LONGEST_PASSWORD = 10, 200
MOST_GUESSES, GUESS_WINDOW_SECONDS = 10, 15 * 60
MOST_IN_LINE = 8  # in one worker, with the one that is being hashed

# A hash takes 32 MB and a whole core, so each process makes one at a time.
_places, _hashing = threading.BoundedSemaphore(MOST_IN_LINE), threading.Lock()


class AccountError(ApiError):
    """A mistake that the person can mend in the named input, or by waiting `retry_after` seconds."""

    def __init__(self, input_name: str, message: str, status: int = 400, retry_after: int = 0) -> None:
        super().__init__(status, message, retry_after=retry_after, field=input_name)
        self.mistakes = {input_name: message}


class Passwords:
    """For one kind of account, whose wrong guesses are counted in the collection `guesses`."""

    def __init__(self, store: Store, guesses: str) -> None:
        self._store, self._guesses = store, guesses

    def matches(self, account: str, known_hash: str | None, password: str) -> bool:
        """An account that does not exist has no hash, and takes the same steps and the same time."""
        with _place_in_line():
            tally, ends = _tally(account)
            # A guess counts until it proves right, so that many at once are limited too.
            if self._store.add(self._guesses, tally, {"wrong": 1}, expires_at=ends)["wrong"] > MOST_GUESSES:
                raise _locked(max(1, math.ceil(ends - time.time())))
            with _hashing:
                if known_hash is None:
                    generate_password_hash(password)
                is_right = known_hash is not None and check_password_hash(known_hash, password)
        if is_right:
            # Only this one, or each sign-in by its holder would give a guesser ten more.
            self._store.add(self._guesses, tally, {"wrong": -1}, expires_at=ends)
        return is_right

    def unlock(self, account: str) -> None:
        """For when the password that was being guessed is gone."""
        self._store.delete(self._guesses, _tally(account)[0])


def hashed(password: str) -> str:
    """Of a new password. The rule is not applied at sign-in, as older ones may be longer."""
    if len(password) < SHORTEST_PASSWORD:
        raise AccountError("password", f"Use at least {SHORTEST_PASSWORD} characters. A few words work well.")
    if len(password) > LONGEST_PASSWORD:
        raise AccountError("password", f"Use at most {LONGEST_PASSWORD} characters. A few words are enough.")
    with _place_in_line(), _hashing:
        return generate_password_hash(password)


def digest(secret: str) -> str:
    """What is stored in place of a token, which is too random to need a slow hash."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


@contextmanager
def _place_in_line() -> Iterator[None]:
    if not _places.acquire(blocking=False):
        raise AccountError("password", "Many people are signing in just now. Try again in a moment.", 429, 2)
    try:
        yield
    finally:
        _places.release()


def _tally(account: str) -> tuple[str, float]:
    """The key under which this account's wrong guesses are counted now, and until when."""
    window = int(time.time() // GUESS_WINDOW_SECONDS)
    return digest(f"{account} {window}"), (window + 1) * GUESS_WINDOW_SECONDS


def _locked(seconds: int) -> AccountError:
    wait = "a minute" if seconds <= 60 else f"{math.ceil(seconds / 60)} minutes"
    return AccountError("password", f"Too many wrong passwords. Try again in {wait}.", 429, seconds)
