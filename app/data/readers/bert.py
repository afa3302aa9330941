"""A BERT encoder: its vocabulary, then its weights as safetensors."""

from collections.abc import Iterator
from pathlib import Path

from safetensors.numpy import load_file

from app.core.translations import Message
from app.data.catalogue import DataSet
from app.jobs.runner import Progress
from engine.neural.layers import Linear
from engine.neural.transformer import Block, LayerNorm, Transformer
from engine.text.vocabulary import Vocabulary

LAYERS, HEADS = 6, 12  # of all-MiniLM-L6-v2


def parts(_data_set: DataSet, files: list[Path], progress: Progress) -> Iterator[tuple[str, object]]:
    progress(Message("Reading the vectors"), 0.9)
    yield "vocabulary", Vocabulary.of(files[0].read_text("utf-8").removesuffix("\n").split("\n"))
    tensors = load_file(files[1])

    def linear(name: str) -> Linear:
        return Linear(tensors[f"{name}.weight"].T, tensors[f"{name}.bias"])

    def norm(name: str) -> LayerNorm:
        return LayerNorm(tensors[f"{name}.LayerNorm.weight"], tensors[f"{name}.LayerNorm.bias"])

    def block(name: str) -> Block:
        return Block(
            query=linear(f"{name}.attention.self.query"),
            key=linear(f"{name}.attention.self.key"),
            value=linear(f"{name}.attention.self.value"),
            attention_output=linear(f"{name}.attention.output.dense"),
            attention_norm=norm(f"{name}.attention.output"),
            feed_forward_in=linear(f"{name}.intermediate.dense"),
            feed_forward_out=linear(f"{name}.output.dense"),
            output_norm=norm(f"{name}.output"),
        )

    transformer = Transformer(
        words=tensors["embeddings.word_embeddings.weight"],
        positions=tensors["embeddings.position_embeddings.weight"],
        segment=tensors["embeddings.token_type_embeddings.weight"][0],
        norm=norm("embeddings"),
        blocks=tuple(block(f"encoder.layer.{layer}") for layer in range(LAYERS)),
        heads=HEADS,
    )
    yield "transformer", transformer
