"""The bytes of a saved game. docs/files.md describes them."""

from __future__ import annotations

import re

from minesweeper.engine.dealing import check_first_click
from minesweeper.engine.levels import SHORTEST_SIDE, check_level
from minesweeper.formats import packing
from minesweeper.play.history import MOVE
from minesweeper.play.journal import Origin
from minesweeper.play.records import FAIR, Kind, NoRecord, standing_of
from minesweeper.play.snapshot import Snapshot

VERSION = 3

_TITLE = "saved game"
_FACTS = rb"(\d{1,9}) (\d{1,9}) (\d{1,9}) ([a-z-]+) (\d{1,12}) (closed|open) ([a-z_]+)\n"
_ORIGIN = re.compile(rb"([0-9a-f]{12}|) ((?:(?:\d{1,10}|-) ){2})(\d{1,9})\n")  # since version 3


def encode(snapshot: Snapshot, closed: bool) -> bytes:
    """`closed` is False while the game goes on, so a file that says so was left by a kill."""
    (level, rule), (key, seed, marked) = snapshot.kind, snapshot.origin
    standing = standing_of(snapshot.no_record)
    facts = *level, rule, snapshot.elapsed_ms, "closed" if closed else "open", standing
    origin = f"{key} {packing.origin_text(level, seed, marked)} {len(snapshot.moves) // MOVE.size}"
    lines = f"{' '.join(map(str, facts))}\n{origin}\n".encode()
    body = b"".join((lines, snapshot.mine_map, snapshot.moves, snapshot.events))
    return packing.packed(_TITLE, VERSION, body)


def decode(data: bytes) -> Snapshot:
    """Raise ValueError for a damaged file, and its subclass NewerFormatError for a newer one."""
    version, body = packing.unpacked(_TITLE, VERSION, data)
    facts = re.match(_FACTS, body)
    more = facts and version >= 3 and _ORIGIN.match(body, facts.end())
    if not facts or (version >= 3 and not more):
        raise ValueError("Its facts cannot be read.")
    width, height, mines, first_click, elapsed, ending, standing = map(bytes.decode, facts.groups())
    is_from_a_file = more and not more[2].endswith(b"- ")  # Only such a board can be 1 wide.
    level = check_level(int(width), int(height), int(mines), 1 if is_from_a_file else SHORTEST_SIDE)
    no_record = None if ending == "closed" else NoRecord.RECOVERED
    if standing != FAIR:
        no_record = NoRecord.__members__.get(standing.upper(), NoRecord.HELPED)
    rest, cells = body[(more or facts).end() :], level.width * level.height
    origin, moves_end = Origin(), len(rest)
    if more:
        origin = Origin(more[1].decode(), *packing.read_origin(level, more[2].decode()))
        moves_end = cells + int(more[3]) * MOVE.size
    return Snapshot(
        Kind(level, check_first_click(first_click)),
        rest[:cells],
        rest[cells:moves_end],
        int(elapsed),
        no_record,
        origin,
        packing.check_events(rest[moves_end:]),
    )
