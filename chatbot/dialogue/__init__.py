"""The pure core of a conversation: no I/O, no wording, no clock."""
