"""The private link's routes."""

from __future__ import annotations

from flask import Flask

from pptalk.hosted.requests import HostedRequests
from pptalk.store.contract import Store
from pptalk.web.app import new_app


def create_app(store: Store, hosted: HostedRequests) -> Flask:
    return new_app(__name__)
