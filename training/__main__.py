"""`python -m training --data DIR` trains the reader and writes the folder that PPTALK_READER can name."""

from __future__ import annotations

from hashlib import sha256
from pathlib import Path

import click
import torch
from tokenizers import Tokenizer
from transformers import AutoTokenizer

from pptalk.models.encoder import MODEL_FILE, EncoderUnavailable, Floats, Vocabulary
from training.batches import Batches
from training.decider.notation import written_towns
from training.decider.public import public_towns
from training.export import export
from training.fit import fit
from training.mixture import Mixture
from training.network import BASE, Network
from training.resume import OtherBase, load_reader
from training.wider import Wider

_FOLDER = click.Path(file_okay=False, path_type=Path)


@click.command(context_settings={"show_default": True})
@click.option("--data", required=True, type=_FOLDER, help="Holds sgd/ and clinc150/; see docs/model-card.md.")
@click.option("--seed", default=0, type=click.IntRange(0))
@click.option("--steps", default=3200, type=click.IntRange(1), help="Fewer make a quicker, weaker model.")
@click.option("--rows", default=112, type=click.IntRange(2), help="Rows of 256 tokens in a step.")
@click.option("--base", default=BASE, help="A BERT encoder's name on the Hugging Face hub, or its folder.")
@click.option(
    "--work", default="build/training", type=_FOLDER, help="For checkpoints; a run resumes from its own."
)
@click.option("--out", default="build/reader", type=_FOLDER, help="Where the model is written.")
@click.option("--from-reader", type=_FOLDER, help="Go on from this reader, such as pptalk/models/weights.")
@click.option(
    "--wider", is_flag=True, help="Also train on the decider's towns; --data must hold their corpora."
)
def main(
    data: Path,
    seed: int,
    steps: int,
    rows: int,
    base: str,
    work: Path,
    out: Path,
    from_reader: Path | None,
    wider: bool,
) -> None:
    """Train the local reader, on a GPU if there is one."""
    torch.manual_seed(seed)
    device = "cuda" if torch.cuda.is_available() else "cpu"
    tokenizer = Tokenizer.from_str(AutoTokenizer.from_pretrained(base).backend_tokenizer.to_str())
    vocabulary = Vocabulary(tokenizer)
    # A short run hardly sees a sentence twice, and on a CPU dropout costs a good part of the time.
    dropout = 0.1 if steps * rows > 100_000 else 0.0
    network, original = Network(base, dropout).to(device), Network(base).to(device).eval()
    run = f"seed{seed}-steps{steps}-rows{rows}{'-wider' * wider}"
    if from_reader:
        try:
            load_reader(network, tokenizer, from_reader)
        except EncoderUnavailable as error:
            raise click.BadParameter(str(error), param_hint="--from-reader") from error
        except OtherBase as error:
            raise click.ClickException(f"{error}. Give the --base that it was trained from.") from error
        # A checkpoint of a run that started elsewhere must not replace these weights.
        run += f"-from{sha256((from_reader / MODEL_FILE).read_bytes()).hexdigest()[:8]}"

    def embed(texts: list[str]) -> Floats:
        chunks = (
            [vocabulary.sentence(text) for text in texts[at : at + 64]] for at in range(0, len(texts), 64)
        )
        return torch.cat([original.embed(chunk) for chunk in chunks]).cpu().numpy()

    try:
        towns = Wider(public_towns(data, seed), written_towns()) if wider else None
        mixture = Mixture(data, work, seed, embed, towns)
    except FileNotFoundError as error:
        raise click.ClickException(f"{error}. docs/model-card.md says what --data must hold.") from error
    checkpoint = work / f"{run}.pt"
    fit(network, original, Batches(mixture, vocabulary, seed, rows), steps, checkpoint, click.echo)
    export(network.cpu(), tokenizer, out)
    click.echo(f"Wrote {out}. To use it, set PPTALK_READER={out}")


if __name__ == "__main__":
    main()
