"""Why a request went wrong, where the platform knows better than the service's answer."""

from __future__ import annotations

from enum import Enum
from typing import Self

_LONGEST_SUBJECT = 255  # as a host name can be


class Fault(Enum):
    """Each value is for the owner's log and the operator's. Customers are told by `chatbot.wording`."""

    # The request could not be made.
    PRIVATE_ADDRESS = (
        "{0} is a private address. Give a public one, "
        "or ask whoever runs this site to permit it with --allow-host {0}."
    )
    NO_ADDRESS = "Its description gives no usable web address."
    OTHER_ADDRESS = "Its description sends the request to another address than the one it names."
    MISSING_IN_PATH = "The {0} is missing, and the request has no address without it."
    UNSENDABLE = "One of the details cannot be put in a web request."
    HOLDS_CREDENTIALS = "The record holds one of this chat's credentials, which the change would overwrite."
    NO_USER = "It takes the user's identity, and they had not signed in."
    PREVIEW = "A preview sends nothing."
    NO_DATABASE = "The database did not answer."
    CONTENDED = "Too many changes were being made at once."
    CROWDED = "Too many requests were waiting for its answer already."

    # Its credentials
    NO_SECRET = "The secret “{0}” has not been given. Add it in the studio."
    LOCKED = "Its credentials can no longer be read. Enter them again in the studio."
    REJECTED = "It did not accept the credentials. Set them in the studio."
    WANTS_SIGN_IN = "It wants the chat to sign in. Set the credentials in the studio."
    NO_TOKEN = "Its sign-in service gave no token. Check the token address in the studio."
    TOKEN_SERVICE_DOWN = "Its sign-in service is down."
    TOKEN_SERVICE_SILENT = "Its sign-in service gave no answer."

    # A member's call
    NOT_A_MEMBER = "It is for members only, and the user was not one."
    NO_OWN_KEY = "The member has not added their own key."
    OWN_KEY_UNUSABLE = "The member's own key was saved for another address, or can no longer be read."
    OWN_KEY_REJECTED = "It did not accept the member's own key."

    # The connection
    UNKNOWN_HOST = "Its address could not be found."
    UNREACHABLE = "It could not be reached."
    BAD_CERTIFICATE = "Its security certificate is not valid."
    NO_TLS = "A secure connection to it could not be made."
    LATE = "It did not answer in time."
    SILENT = "It gave no answer."

    # Redirects
    TO_SIGN_IN = "It pointed to a sign-in page."
    TO_NO_RESULT = "It pointed to a page that gives no result."
    TO_NO_ANSWER = "It pointed to another address instead of answering."
    TO_AND_FRO = "It kept pointing to other addresses instead of answering."
    TO_PLAIN_HTTP = "It pointed to an address that is not secure."
    TO_ANOTHER_HOST = "It pointed to another host, which may not be given its secrets."
    TO_NONSENSE = "It pointed to an address that cannot be read."
    UNCLEAR_REDIRECT = "It pointed elsewhere without saying whether it had acted."

    # Its answer
    SIGN_IN_PAGE = "It answered with a sign-in page, and no result."
    WEB_PAGE = "It answered with a web page, and no result."
    NOT_THERE = "It is not at the address that its description gives."
    SAID_UNAVAILABLE = "It said that it was unavailable."
    CRASHED = "It reported a fault of its own."
    IN_PARTS = "It gave a result for each part, and some may have failed."
    UNREADABLE = "Its answer could not be read."
    CLIPPED = "Its answer was very long, so only the first part was read."


class Reason(str):
    """A fault, and the host or name that it is about. It is a string, so logs store it as their line."""

    fault: Fault
    subject: str

    def __new__(cls, fault: Fault, subject: str = "") -> Self:
        reason = super().__new__(cls, fault.value.format(subject[:_LONGEST_SUBJECT]))
        reason.fault, reason.subject = fault, subject[:_LONGEST_SUBJECT]
        return reason

    def __reduce__(self) -> tuple[type[Self], tuple[Fault, str]]:
        return type(self), (self.fault, self.subject)


def fault_in(detail: str) -> Fault | None:
    return detail.fault if isinstance(detail, Reason) else None
