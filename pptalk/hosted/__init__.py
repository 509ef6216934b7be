"""Bookings and requests that the platform keeps for businesses with no API of their own (`x-hosted`)."""

from pptalk.hosted.records import REQUESTS, HostedRequest
from pptalk.hosted.refusals import HostedRefusal
from pptalk.hosted.requests import RECEIPTS, HostedRequests
from pptalk.spec.bookings.hosting import REFERENCE_FIELD

__all__ = ["RECEIPTS", "REFERENCE_FIELD", "REQUESTS", "HostedRefusal", "HostedRequest", "HostedRequests"]
