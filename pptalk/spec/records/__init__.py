"""What things a service keeps, read from its paths and replies, and how people's names lead to their ids."""

from pptalk.spec.records.assembling import with_records

__all__ = ["with_records"]
