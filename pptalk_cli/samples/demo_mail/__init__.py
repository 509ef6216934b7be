"""With no mail server, the demo keeps its mail in the store and shows it on a page."""

PREFIX = "/mail"
