"""Trains the network that reads a square, and writes its weights. scripts/train-scanner runs it."""

import argparse
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random

import cv2
import numpy as np
import torch
from glyphs import Glyphs
from photos import photo_samples
from squares import BLANK, UNREADABLE, Painter, Sample
from torch import Tensor, nn
from torch.nn import functional

# Each layer's kernel side, stride, padding and channels out, as in src/scan/network.rs.
LAYERS = [(5, 2, 2, 32), (3, 2, 1, 48), (3, 1, 1, 48), (3, 2, 1, 96), (3, 1, 1, 64), (4, 1, 0, 128), (1, 1, 0, 25)]
# The outputs: the content, whether it is handwritten, its quarter turns clockwise, and the nine notes.
CONTENT, HANDWRITTEN, TURNS, NOTES = slice(0, 11), 11, slice(12, 16), slice(16, 25)
BATCH = 256
TURNED_EACH_WAY = 10


@dataclass
class Squares:
    patches: Tensor
    references: Tensor
    contents: Tensor
    handwritten: Tensor
    notes: Tensor

    @staticmethod
    def of(samples: list[Sample]) -> "Squares":
        return Squares(
            torch.from_numpy(np.stack([sample.patch for sample in samples]))[:, None],
            torch.tensor([sample.reference for sample in samples]),
            torch.tensor([sample.content for sample in samples]),
            torch.tensor([float(sample.is_handwritten) for sample in samples]),
            torch.tensor([[float(digit in sample.notes) for digit in range(1, 10)] for sample in samples]),
        )

    def __getitem__(self, rows: Tensor) -> "Squares":
        return Squares(*(column[rows] for column in vars(self).values()))


def network() -> nn.Sequential:
    modules: list[nn.Module] = []
    channels = 1
    for side, stride, padding, out in LAYERS[:-1]:
        modules += [nn.Conv2d(channels, out, side, stride, padding, bias=False), nn.BatchNorm2d(out), nn.ReLU(True)]
        channels = out
    return nn.Sequential(*modules, nn.Conv2d(channels, LAYERS[-1][3], 1))


def normalised(squares: Squares) -> Tensor:
    """The network's input, as in src/scan/patch.rs."""
    patches = squares.patches.float()
    middle = patches[..., 6:26, 6:26].flatten(1)
    spread = torch.maximum(middle.std(1), 0.4 * squares.references).clamp(min=1)
    return ((patches - middle.mean(1).view(-1, 1, 1, 1)) / spread.view(-1, 1, 1, 1)).clamp(-5, 5)


def loss_of(model: nn.Module, squares: Squares) -> Tensor:
    inputs = normalised(squares)
    # Dark themes, which are rarely written on by hand.
    inputs[torch.rand(BATCH) < 0.3 - 0.24 * squares.handwritten] *= -1
    turns = torch.zeros(BATCH, dtype=torch.long)
    for quarters in (1, 2, 3):
        rows = slice((quarters - 1) * TURNED_EACH_WAY, quarters * TURNED_EACH_WAY)
        inputs[rows], turns[rows] = inputs[rows].rot90(-quarters, (2, 3)), quarters
    with torch.autocast("cpu", torch.bfloat16):
        outputs = model(inputs.contiguous(memory_format=torch.channels_last))
    outputs = outputs.flatten(1).float()
    upright, digits = turns == 0, (squares.contents != BLANK) & (squares.contents != UNREADABLE)
    binary = functional.binary_cross_entropy_with_logits
    # A turned 6 may be a 9, so of a turned digit the network need only see that it is one.
    turned = outputs[~upright, CONTENT].log_softmax(1)
    is_right = functional.one_hot(squares.contents[~upright], 11).bool()
    is_right[digits[~upright], 1:10] = True
    return (
        functional.cross_entropy(outputs[upright, CONTENT], squares.contents[upright], label_smoothing=0.001)
        - 0.1 * turned.masked_fill(~is_right, -1e4).logsumexp(1).mean()
        + 0.4 * binary(outputs[digits, HANDWRITTEN], squares.handwritten[digits])
        + 0.3 * functional.cross_entropy(outputs[digits, TURNS], turns[digits])
        + 3 * binary(outputs[upright, NOTES], squares.notes[upright])
    )


def batches(squares: Squares, steps: int) -> Iterator[Squares]:
    per_pass = len(squares.contents) // BATCH
    for step in range(steps):
        if step % per_pass == 0:
            order = torch.randperm(len(squares.contents))
        start = step % per_pass * BATCH
        yield squares[order[start : start + BATCH]]


def trained(squares: Squares, steps: int) -> nn.Sequential:
    model = network().to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 5e-3, total_steps=steps, pct_start=0.1)
    total = 0.0
    for step, batch in enumerate(batches(squares, steps), 1):
        loss = loss_of(model, batch)
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        total += loss.item()
        if step % 250 == 0:
            print(f"step {step} of {steps}: loss {total / 250:.4f}", flush=True)
            total = 0
    return model.eval()


def weights_file(model: nn.Sequential) -> bytes:
    """For each layer: a scale and a bias for each channel, then a byte for each weight."""
    layers = [nn.utils.fuse_conv_bn_eval(model[n], model[n + 1]) for n in range(0, len(model) - 1, 3)] + [model[-1]]
    # Most training squares are upright, but a picture may be any way up.
    model[-1].bias.data[TURNS.start] -= np.log(BATCH / TURNED_EACH_WAY - 3)
    contents = b""
    for layer in layers:
        weights = layer.weight.detach().permute(2, 3, 1, 0).flatten(0, 2).numpy()
        scales = abs(weights).max(0) / 127
        contents += np.column_stack([scales, layer.bias.detach().numpy()]).astype("<f4").tobytes()
        contents += (weights / scales).round().astype(np.int8).tobytes()
    return contents


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sources", type=Path, help="the folder with fonts/ and mnist/")
    parser.add_argument("photos", type=Path, help="the folder with labels.tsv")
    parser.add_argument("output", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--squares", type=int, default=500_000, help="how many to draw")
    parser.add_argument("--steps", type=int, default=12_000)
    arguments = parser.parse_args()
    # One thread adds in one order, so a seed gives the same weights again.
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    torch.manual_seed(arguments.seed)
    painter = Painter(Glyphs(arguments.sources), arguments.seed)
    samples = list(photo_samples(arguments.photos, Random(arguments.seed)))
    samples += [painter.sample() for _ in range(arguments.squares)]
    arguments.output.write_bytes(weights_file(trained(Squares.of(samples), arguments.steps)))


if __name__ == "__main__":
    main()
