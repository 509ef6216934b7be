"""Conversion from OpenAPI to PPTalk, and the owners' pages."""
