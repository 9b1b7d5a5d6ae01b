"""A tile layer's cells, from any encoding, never unpacking more than the layer can hold."""

import base64
import zlib
from typing import NamedTuple
from xml.etree.ElementTree import Element

import numpy as np
import zstandard
from numpy.typing import NDArray

from game.formats.errors import quoted
from game.formats.tiled.faults import MOST_CELLS, Budget, Fault, count, flag, number

Cells = NDArray[np.uint32]


class Patch(NamedTuple):
    """A block of cells, cropped to those that are painted, and where its first one lies."""

    column: int
    row: int
    cells: Cells


def check_cells(columns: int, rows: int) -> None:
    if columns * rows > MOST_CELLS:
        raise Fault(f"it is {columns:,} by {rows:,} cells, and the limit is {MOST_CELLS:,} cells a layer")


def blocks(layer: Element, root: Element, budget: Budget) -> list[tuple[Element, int, int]]:
    """Each element that holds cells, with its columns and rows. Their sizes are checked, and nothing is unpacked."""
    size = count(layer, "width") or count(root, "width"), count(layer, "height") or count(root, "height")
    if not flag(root, "infinite"):
        check_cells(*size)
    data = layer.find("data")
    if data is None:
        return []
    budget.spend(len(data), "chunks")
    found = [(chunk, count(chunk, "width"), count(chunk, "height")) for chunk in data.findall("chunk")]
    if not found and (data.text or "").strip():
        found = [(data, *size)]
    for _, columns, rows in found:
        check_cells(columns, rows)
        if data.get("compression"):
            budget.spend(4 * columns * rows, "bytes unpacked")
    return found


def patch(data: Element, block: Element, columns: int, rows: int) -> Patch | None:
    """The painted part of a block, if any."""
    encoding, wanted = data.get("encoding") or "csv", columns * rows
    if encoding == "csv":
        cells = _from_csv(block.text or "", wanted)
    elif encoding == "base64":
        packed = _unpacked(block.text or "", data.get("compression", ""), 4 * wanted + 4)
        cells = np.frombuffer(packed, "<u4", len(packed) // 4)
    else:
        raise Fault(f"its encoding is {quoted(encoding)}, and Tiled's are csv and base64")
    if len(cells) > wanted:
        raise Fault(f"its data runs past the limit of {wanted:,} cells that its size of {columns} by {rows} sets")
    if len(cells) < wanted:
        raise Fault(f"its data is cut short: {len(cells):,} cells of {wanted:,}")
    grid = cells.reshape(rows, columns)
    down, across = np.flatnonzero(grid.any(axis=1)), np.flatnonzero(grid.any(axis=0))
    if not len(down):
        return None
    cropped = grid[down[0] : down[-1] + 1, across[0] : across[-1] + 1]
    return Patch(int(number(block, "x") + across[0]), int(number(block, "y") + down[0]), cropped)


def extent(patches: list[Patch]) -> tuple[int, int, int, int]:
    """The cells' left, top, right and bottom."""
    return (
        min(each.column for each in patches),
        min(each.row for each in patches),
        max(each.column + each.cells.shape[1] for each in patches),
        max(each.row + each.cells.shape[0] for each in patches),
    )


def joined(patches: list[Patch], budget: Budget) -> Patch:
    left, top, right, bottom = extent(patches)
    check_cells(right - left, bottom - top)
    budget.spend((right - left) * (bottom - top), "cells in all its layers")
    whole = np.zeros((bottom - top, right - left), np.uint32)
    for column, row, cells in patches:
        whole[row - top :, column - left :][: cells.shape[0], : cells.shape[1]] = cells
    return Patch(left, top, whole)


def to_gid(text: str) -> int:
    digits = text.strip().removesuffix(".0")
    if not (digits.isascii() and digits.isdigit() and len(digits) <= 10 and int(digits) < 2**32):
        raise Fault(f"no tileset has the tile id {quoted(text.strip())}")
    return int(digits)


def _from_csv(text: str, wanted: int) -> Cells:
    text = text.strip().removesuffix(",")
    values = text.split(",", wanted) if text else []
    if len(values) > wanted:
        return np.zeros(wanted + 1, np.uint32)
    gids = {value: to_gid(value) for value in dict.fromkeys(values)}
    return np.fromiter(map(gids.__getitem__, values), np.uint32, len(values))


def _unpacked(text: str, compression: str, most: int) -> bytes:
    try:
        packed = base64.b64decode(text)
        if compression in ("zlib", "gzip"):
            return zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(packed, most)
        if compression == "zstd":
            return zstandard.ZstdDecompressor().stream_reader(packed, read_across_frames=True).read(most)
    except (ValueError, zlib.error, zstandard.ZstdError):
        raise Fault(f"its {compression or 'base64'} data is damaged or cut short") from None
    if compression:
        raise Fault(f"its compression is {quoted(compression)}, and Tiled's are gzip, zlib and zstd")
    return packed
