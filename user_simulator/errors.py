class EvaluationError(Exception):
    """The evaluation cannot go on. The message names the cause and what to do about it."""
