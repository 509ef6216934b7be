from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest

import pptalk.models
from pptalk.models.encoder import MODEL_FILE, TOKENIZER_FILE, Encoder, EncoderUnavailable

PACKAGED = Path(pptalk.models.__file__).with_name("weights")


def test_embeddings_are_unit_rows_that_follow_meaning(encoder):
    rows = encoder.embed(["hire a bicycle", "rent a bike", "pay my gas bill"])
    assert rows.dtype == np.float32
    assert np.allclose(np.linalg.norm(rows, axis=1), 1, atol=1e-5)
    assert rows[0] @ rows[1] > rows[0] @ rows[2] + 0.3


def test_no_texts_give_no_rows(encoder):
    assert encoder.embed([]).shape == (0, 384)


@pytest.mark.parametrize("text", ["", " ", "\ud83d", "\x00", "🙂" * 50, "word " * 100_000], ids=range(6))
def test_any_text_has_an_embedding(encoder, text):
    assert np.isfinite(encoder.embed([text])).all()


def test_threads_sharing_an_encoder_get_what_one_thread_gets(encoder):
    texts = [f"send {count} parcels to Leeds" for count in range(24)]
    with ThreadPoolExecutor(6) as pool:
        together = np.concatenate(list(pool.map(lambda text: encoder.embed([text]), texts)))
    assert np.array_equal(together, encoder.embed(texts))


def test_the_setting_names_another_folder_and_a_wrong_one_is_explained(monkeypatch, tmp_path):
    monkeypatch.setenv("PPTALK_READER", str(tmp_path))
    with pytest.raises(EncoderUnavailable, match=rf"{tmp_path} has no reader\.onnx.*PPTALK_READER"):
        Encoder.load()


@pytest.mark.parametrize(("broken", "whole"), [(MODEL_FILE, TOKENIZER_FILE), (TOKENIZER_FILE, MODEL_FILE)])
def test_a_truncated_file_is_reported_as_damage(tmp_path, broken, whole):
    (tmp_path / whole).symlink_to(PACKAGED / whole)
    (tmp_path / broken).write_bytes((PACKAGED / broken).read_bytes()[:5000])
    with pytest.raises(EncoderUnavailable, match="is damaged"):
        Encoder.load(tmp_path)


def test_a_model_of_another_format_is_refused(monkeypatch):
    monkeypatch.setattr("pptalk.models.encoder.FORMAT", "2")
    with pytest.raises(EncoderUnavailable, match="not a reader of format 2"):
        Encoder.load()
