"""Replies for a `recorder` that stands in for a language model's server."""

import json

from testbed.recorder import Answer


def completion(content, *, tokens=42, finish_reason="stop", **message):
    """A chat completion. A string is the model's text as it is; anything else is sent as JSON."""
    text = content if content is None or isinstance(content, str) else json.dumps(content)
    choice = {"message": {"role": "assistant", "content": text, **message}, "finish_reason": finish_reason}
    return Answer(200, {"choices": [choice], "usage": {"total_tokens": tokens}})


def reasoning(answer):
    """A model that refuses what OpenAI's reasoning models do, one parameter at a time."""

    def respond(request):
        for name in ("max_tokens", "temperature"):
            if name in request.json:
                return Answer(400, {"error": {"message": "Not supported with this model.", "param": name}})
        return answer

    return respond
