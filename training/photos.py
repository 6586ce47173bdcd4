"""Squares cut from the labelled photos, leaving out the puzzles that are kept for measuring."""

import csv
from collections.abc import Iterator
from pathlib import Path
from random import Random

import cv2
import numpy as np
from squares import BLANK, PATCH, SPAN, Sample

CUTS_PER_SQUARE = 3


def is_held_out(givens: str) -> bool:
    """The same rule as in tests/scan/labels.rs."""
    return sum(int(symbol) for symbol in givens if symbol != ".") % 3 == 0


def photo_samples(folder: Path, random: Random) -> Iterator[Sample]:
    with (folder / "labels.tsv").open() as labels:
        rows = list(csv.DictReader(labels, delimiter="\t"))
    # A filled photo has the corners of the printed one that it was made from.
    corners = {Path(row["file"]).name: row["corners"] for row in rows if row["corners"]}
    for row in rows:
        kind, name = row["file"].split("/")
        if kind not in ("printed", "filled") or name not in corners or is_held_out(row["givens"]):
            continue
        grey = np.asarray(cv2.imread(str(folder / row["file"]), cv2.IMREAD_GRAYSCALE | cv2.IMREAD_IGNORE_ORIENTATION))
        sheet = straightened(grey, np.array(corners[name].split(), np.float32).reshape(4, 2))
        spreads = sorted(float(cut(sheet, cell, random)[6:26, 6:26].std()) for cell in range(81))
        for cell, (digit, given) in enumerate(zip(row["digits"], row["givens"], strict=True)):
            is_handwritten = digit != given
            for _ in range(CUTS_PER_SQUARE * 2 if is_handwritten else 1 if digit == "." else CUTS_PER_SQUARE):
                content = BLANK if digit == "." else int(digit)
                yield Sample(cut(sheet, cell, random, is_handwritten), spreads[-12], content, is_handwritten)


def straightened(grey: np.ndarray, corners: np.ndarray) -> np.ndarray:
    """The grid with squares of 64 pixels, and a margin of one square."""
    upright = np.array([[1, 1], [10, 1], [10, 10], [1, 10]], np.float32) * 64
    perspective = cv2.getPerspectiveTransform(corners, upright)
    return cv2.warpPerspective(grey, perspective, (704, 704), borderMode=cv2.BORDER_REPLICATE)


def cut(sheet: np.ndarray, cell: int, random: Random, is_handwritten: bool = False) -> np.ndarray:
    distortion = 0.08 if is_handwritten else 0.025
    shape = (np.eye(2) + [[random.gauss(0, distortion) for _ in "xy"] for _ in "xy"]) * SPAN * 64 / (2 * PATCH)
    centre = [(n + 1.5 + random.gauss(0, 0.025)) * 64 for n in (cell % 9, cell // 9)]
    move = np.column_stack([shape, centre - shape.sum(1) * PATCH])
    large = cv2.warpAffine(sheet, move, (2 * PATCH, 2 * PATCH), flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP)
    return cv2.resize(large, (PATCH, PATCH), interpolation=cv2.INTER_AREA)
