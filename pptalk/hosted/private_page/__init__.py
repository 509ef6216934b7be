"""The page behind a booking's private link."""

from pptalk.hosted.private_page.app import create_app

__all__ = ["create_app"]
