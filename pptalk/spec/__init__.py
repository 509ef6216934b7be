"""OpenAPI and PPTalk documents, read into services, operations and fields."""
