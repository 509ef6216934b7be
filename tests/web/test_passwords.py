import hashlib
import threading
from concurrent.futures import ThreadPoolExecutor, as_completed
from itertools import islice

import pytest
from werkzeug.security import generate_password_hash

from pptalk.passwords import MOST_GUESSES, MOST_IN_LINE, AccountError, Passwords, hashed

RIGHT = "three plain words"
QUICK = generate_password_hash(RIGHT, "scrypt:1024:1:1")


@pytest.fixture
def passwords(store, monkeypatch):
    monkeypatch.setattr("pptalk.passwords.GUESS_WINDOW_SECONDS", 10**10)
    return Passwords(store, "guesses")


def test_a_crowd_is_hashed_one_at_a_time_and_those_past_the_line_are_told_at_once(passwords, monkeypatch):
    scrypt, go_on, inside, crowding = hashlib.scrypt, threading.Event(), [], []

    def held_up(*arguments, **options):
        inside.append(None)
        go_on.wait(30)
        crowding.append(len(inside))
        inside.pop()
        return scrypt(*arguments, **options)

    monkeypatch.setattr(hashlib, "scrypt", held_up)
    with ThreadPoolExecutor(30) as pool:
        attempts = [pool.submit(passwords.matches, "ana", QUICK, "a guess") for _ in range(30)]
        refusals = [one.exception() for one in islice(as_completed(attempts, 30), 30 - MOST_IN_LINE)]
        with pytest.raises(AccountError, match="Many people"):
            hashed(RIGHT)
        go_on.set()
    assert {(one.status, one.headers["Retry-After"]) for one in refusals} == {(429, "2")}
    assert crowding == [1] * MOST_IN_LINE
    assert passwords.matches("ana", QUICK, RIGHT)  # those who were turned away did not count as guesses


def test_an_unknown_account_costs_the_same_work_as_a_known_one(passwords, monkeypatch):
    known, scrypt, costs = hashed(RIGHT), hashlib.scrypt, []

    def noted(password, *, salt, **cost):
        costs.append(cost)
        return scrypt(password, salt=salt, **cost)

    monkeypatch.setattr(hashlib, "scrypt", noted)
    assert not passwords.matches("nobody", None, RIGHT)
    assert not passwords.matches("ana", known, "a guess")
    assert len(costs) == 2 and costs[0] == costs[1]


def test_signing_in_gives_a_guesser_no_more_tries_and_a_new_password_ends_the_lock(passwords):
    for _ in range(MOST_GUESSES):
        assert passwords.matches("ana", QUICK, RIGHT)
        assert not passwords.matches("ana", QUICK, "a guess")
    with pytest.raises(AccountError, match="Too many wrong") as refusal:
        passwords.matches("ana", QUICK, RIGHT)
    assert refusal.value.status == 429 and int(refusal.value.headers["Retry-After"]) > 0
    assert passwords.matches("omar", QUICK, RIGHT)
    passwords.unlock("ana")
    assert passwords.matches("ana", QUICK, RIGHT)
