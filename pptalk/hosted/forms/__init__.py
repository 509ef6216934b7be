"""A booking as an HTML form, made from its operation's fields. The diary and the private page share it."""

from flask import Blueprint

from pptalk.hosted.forms.booking_form import BookingForm

# An app that registers this finds booking_form.html and its stylesheet.
parts = Blueprint("booking_form", __name__, template_folder="templates", static_folder="static")

__all__ = ["BookingForm", "parts"]
