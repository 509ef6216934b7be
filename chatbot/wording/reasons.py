"""Why a request went wrong, for a customer. What only an owner or an operator can mend is in their logs."""

from __future__ import annotations

from pptalk.call_reasons import Fault, Reason

NOT_YOURS = "That is no mistake of yours"
_WHERE = "in your account, at the top of this page. Never type it into the chat."

_WORDS: dict[str, tuple[Fault, ...]] = {
    f"It is not set up to take requests from this chat. {NOT_YOURS}: its owner can mend it.": (
        Fault.PRIVATE_ADDRESS,
        Fault.NO_ADDRESS,
        Fault.OTHER_ADDRESS,
    ),
    f"This chat's credentials for it are missing. {NOT_YOURS}: its owner can set them.": (
        Fault.NO_SECRET,
        Fault.LOCKED,
    ),
    f"It did not accept this chat's credentials. {NOT_YOURS}: its owner can set them.": (
        Fault.REJECTED,
        Fault.WANTS_SIGN_IN,
        Fault.NO_TOKEN,
    ),
    f"I couldn't sign in to it just now. {NOT_YOURS}.": (
        Fault.TOKEN_SERVICE_DOWN,
        Fault.TOKEN_SERVICE_SILENT,
    ),
    "It is for members only.": (Fault.NOT_A_MEMBER,),
    f"It needs a key of your own. Add it {_WHERE}": (Fault.NO_OWN_KEY,),
    f"Your own key was saved for another address, or can no longer be read. Add it again {_WHERE}": (
        Fault.OWN_KEY_UNUSABLE,
    ),
    f"It did not accept your own key. Replace it {_WHERE}": (Fault.OWN_KEY_REJECTED,),
    "The {0} is missing, and I can't ask without it.": (Fault.MISSING_IN_PATH,),
    "One of the details holds something that I can't send.": (Fault.UNSENDABLE,),
    "That record holds one of this chat's credentials, so I can't change it.": (Fault.HOLDS_CREDENTIALS,),
    "It needs you to sign in first.": (Fault.NO_USER,),
    "Something went wrong on my side.": (Fault.NO_DATABASE,),
    "A preview looks nothing up, so give its number.": (Fault.PREVIEW,),
    "It is very busy.": (Fault.CONTENDED, Fault.CROWDED),
    "It could not be reached.": (Fault.UNKNOWN_HOST, Fault.UNREACHABLE, Fault.NOT_THERE),
    "I couldn't make a secure connection to it.": (Fault.BAD_CERTIFICATE, Fault.NO_TLS),
    "It didn't answer in time.": (Fault.LATE,),
    "I got no answer from it.": (Fault.SILENT,),
    "It pointed me elsewhere, and gave no result.": (
        Fault.TO_NO_RESULT,
        Fault.TO_NO_ANSWER,
        Fault.TO_AND_FRO,
        Fault.TO_PLAIN_HTTP,
        Fault.TO_ANOTHER_HOST,
        Fault.TO_NONSENSE,
        Fault.UNCLEAR_REDIRECT,
    ),
    "It showed me a sign-in page, and no result.": (Fault.TO_SIGN_IN, Fault.SIGN_IN_PAGE),
    "It showed me a web page, and no result.": (Fault.WEB_PAGE,),
    "It has a fault of its own.": (Fault.SAID_UNAVAILABLE, Fault.CRASHED),
    "It answered for each part, and some may have failed.": (Fault.IN_PARTS,),
    "I couldn't read its answer.": (Fault.UNREADABLE,),
    "Its answer was very long, so this is only the first part.": (Fault.CLIPPED,),
}
_BY_FAULT = {fault: words for words, faults in _WORDS.items() for fault in faults}


def for_the_customer(detail: str) -> str:
    """A caller that gives words of its own has meant them for the customer."""
    return _BY_FAULT[detail.fault].format(detail.subject) if isinstance(detail, Reason) else detail
