"""Requests to a service that keeps records. Their judges weigh its structure and the others' opinions."""
