"""Stochastic gradient descent, as a generator of checkpoints."""

from collections.abc import Callable, Generator, Iterable
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from engine.arrays import Floats
from engine.embeddings.tables import Lookup, curvature_from
from engine.vectors.space import WordVectors

LEAST_CHECKPOINTS = 100
MOST_BATCHES_UNREPORTED = 24  # of cost 1, which is a few milliseconds


class Model(Protocol):
    def vectors(self) -> WordVectors: ...


M = TypeVar("M", bound=Model)


@dataclass(frozen=True)
class Checkpoint(Generic[M]):
    done: float  # from 0 to 1
    loss: float | None  # the mean for a pair in a recent batch; None until the first step
    model: M  # not a copy: it changes when training goes on

    def vectors(self) -> WordVectors:
        """A copy of the vectors as they are now."""
        return self.model.vectors()


Training = Generator[Checkpoint[M], None, None]


@dataclass(frozen=True)
class Gradient:
    """Of one batch's loss. Each array has the shape of the vectors that were read."""

    inputs: Floats
    outputs: Floats
    mean_loss: Callable[[], float]  # of a pair; on request, since it is only for show


@dataclass(frozen=True)
class Batch:
    inputs: Lookup
    outputs: Lookup
    gradient: Callable[[Floats, Floats], Gradient]  # given the vectors that they read
    input_rate_factor: float = 1


@dataclass(frozen=True)
class Epoch:
    size: int
    batch: Callable[[int], Batch]  # by its number; making it reads the tables as they are then


def descend(model: M, epochs: Iterable[Epoch], count: int, rate: float, batch_cost: float = 1) -> Training[M]:
    """Over `count` epochs the rate falls in a straight line to zero. Checkpoints come by work done."""
    for number, epoch in enumerate(epochs):
        report_every = min(epoch.size * count / LEAST_CHECKPOINTS, MOST_BATCHES_UNREPORTED / batch_cost)
        report_every = max(int(report_every), 1)
        for start in range(0, epoch.size, report_every):
            stop = min(start + report_every, epoch.size)
            for i in range(start, stop):
                done = (number + i / epoch.size) / count
                gradient = step(epoch.batch(i), rate * (1 - done))
                if i == start:
                    loss = gradient.mean_loss()
                del gradient  # so that the next batch's arrays reuse memory that is still cached
            yield Checkpoint((number + stop / epoch.size) / count, loss, model)


def step(batch: Batch, rate: float) -> Gradient:
    """vectors −= rate × gradient, in both tables."""
    inputs, outputs = batch.inputs.vectors, batch.outputs.vectors
    gradient = batch.gradient(inputs, outputs)
    batch.outputs.update(gradient.outputs, rate, curvature_from(inputs))
    batch.inputs.update(gradient.inputs, rate * batch.input_rate_factor, curvature_from(outputs))
    return gradient


def finished(training: Iterable[Checkpoint[M]]) -> M:
    """Train to the end."""
    *_, last = training
    return last.model
