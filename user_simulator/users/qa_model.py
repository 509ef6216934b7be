"""An extractive question-answering model, such as BERT fine-tuned on SQuAD."""

from __future__ import annotations

import hashlib
from typing import Any

from user_simulator.errors import EvaluationError

DEFAULT_MODEL = "google-bert/bert-large-uncased-whole-word-masking-finetuned-squad"
SMALL_MODEL = "distilbert/distilbert-base-cased-distilled-squad"
_LONGEST_ANSWER = 12  # tokens


class QaModel:
    def __init__(self, name: str = DEFAULT_MODEL) -> None:
        """Load a model from a folder or from Hugging Face, which draws its own download progress."""
        try:
            import torch  # noqa: F401  (transformers imports without it, and fails obscurely later)
            import transformers
        except ImportError as error:
            raise EvaluationError(
                "The BERT user needs torch and transformers. In the project's folder, run\n"
                "  scripts/cpu-torch && scripts/setup simulator\n"
                "or use --user rules or --user replay, which need no model."
            ) from error
        library: Any = transformers
        library.logging.set_verbosity_error()
        try:
            self._tokenizer = library.AutoTokenizer.from_pretrained(name)
            self._model, loading = library.AutoModelForQuestionAnswering.from_pretrained(
                name, output_loading_info=True
            )
        except (OSError, ValueError) as error:
            raise EvaluationError(
                f"Could not load the QA model {name}: {str(error).splitlines()[0]}\n"
                "Check the name, and that huggingface.co can be reached, then run this again. Without a "
                f"network, copy the model's files from https://huggingface.co/{DEFAULT_MODEL} into a folder "
                "and pass --qa-model FOLDER, or use --user rules."
            ) from error
        if loading["missing_keys"]:
            raise EvaluationError(
                f"{name} was not trained to answer questions, so it would answer at random. "
                f"Choose a model fine-tuned on SQuAD, such as {SMALL_MODEL}."
            )
        # A name can come to mean other weights. Any training changes the answering head, which comes last.
        head = [weights.tolist() for weights in list(self._model.parameters())[-2:]]
        self.fingerprint = hashlib.sha256(repr((name, _LONGEST_ANSWER, head)).encode()).hexdigest()

    def answer(self, context: str, question: str) -> str:
        """The span of the context that best answers the question."""
        import torch

        encoded = self._tokenizer(
            question,
            context,
            return_tensors="pt",
            return_offsets_mapping=True,
            truncation=True,
            max_length=384,
        )
        offsets = encoded.pop("offset_mapping")[0]
        with torch.inference_mode():
            output = self._model(**encoded)
        inside = torch.tensor([part == 1 for part in encoded.sequence_ids()])
        spans = (inside[:, None] & inside[None, :]).triu().tril(_LONGEST_ANSWER - 1)
        scores = output.start_logits[0][:, None] + output.end_logits[0][None, :]
        start, end = divmod(int(scores.masked_fill(~spans, -torch.inf).argmax()), len(inside))
        return context[offsets[start][0] : offsets[end][1]]
