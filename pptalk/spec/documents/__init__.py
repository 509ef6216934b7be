"""From a file as it arrived to valid OpenAPI 3."""
