"""The bytes of a saved game. docs/files.md describes them."""

from __future__ import annotations

import re
import zlib

from minesweeper.engine.dealing import NO_GUESS, check_first_click
from minesweeper.engine.levels import typed_level
from minesweeper.play.records import Kind, NoRecord
from minesweeper.play.snapshot import Snapshot

VERSION = 2  # It adds the no-guess rule. Other games are still written as version 1.
LARGEST = 25_000_000  # packed or unpacked: the largest board, with over four million moves

_TITLE = b"Minesweeper saved game, version "
_FACTS = rb"(\d+) (\d+) (\d+) ([a-z-]+) (\d{1,12}) (closed|open) ([a-z_]+)\n"
_FAIR = "fair"


class NewerFormatError(Exception):
    """A later release wrote it."""


def encode(snapshot: Snapshot, closed: bool) -> bytes:
    """`closed` is False while the game goes on, so a file that says so was left by a kill."""
    facts = (
        *snapshot.kind.level,
        snapshot.kind.first_click,
        snapshot.elapsed_ms,
        "closed" if closed else "open",
        snapshot.no_record.name.lower() if snapshot.no_record else _FAIR,
    )
    body = " ".join(map(str, facts)).encode() + b"\n" + snapshot.mine_map + snapshot.moves
    version = VERSION if snapshot.kind.first_click == NO_GUESS else 1
    # Packing hides the mines from a casual reader, and adds a checksum.
    return b"%b%d\n%b" % (_TITLE, version, zlib.compress(body, 1))


def decode(data: bytes) -> Snapshot:
    """Raise ValueError for a damaged file."""
    title = re.match(_TITLE + rb"([1-9]\d{0,8})\r?\n", data)
    if not title:
        raise ValueError("It is no saved game.")
    if int(title[1]) > VERSION:
        raise NewerFormatError
    body = _unpacked(data[title.end() :])
    facts = re.match(_FACTS, body)
    if not facts:
        raise ValueError("Its facts cannot be read.")
    width, height, mines, first_click, elapsed, ending, standing = map(bytes.decode, facts.groups())
    kind = Kind(typed_level(width, height, mines), check_first_click(first_click))
    no_record = None if ending == "closed" else NoRecord.RECOVERED
    if standing != _FAIR:
        no_record = NoRecord.__members__.get(standing.upper(), NoRecord.HELPED)
    moves_start = facts.end() + kind.level.width * kind.level.height
    mine_map, moves = body[facts.end() : moves_start], body[moves_start:]
    return Snapshot(kind, mine_map, moves, int(elapsed), no_record)


def _unpacked(packed: bytes) -> bytes:
    unpacker = zlib.decompressobj()
    try:
        body = unpacker.decompress(packed, LARGEST)
    except zlib.error as error:
        raise ValueError("It fails its checksum.") from error
    if not unpacker.eof:
        raise ValueError("It is cut short, or too large.")
    return body
