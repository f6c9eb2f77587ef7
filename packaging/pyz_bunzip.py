"""Unpacks bzip2, slowly, for a Python that was built without it. The zip has the checksum."""

from __future__ import annotations

_BLOCK = 0x314159265359
_SYMBOLS_A_TABLE = 50


class _Bits:
    def __init__(self, data: bytes) -> None:
        self.text = format(int.from_bytes(data, "big"), f"0{8 * len(data)}b")
        self.at = 0

    def number(self, count: int = 1) -> int:
        self.at += count
        return int(self.text[self.at - count : self.at], 2)


def decompress(data: bytes) -> bytes:
    bits, blocks = _Bits(data[4:]), []
    while bits.number(48) == _BLOCK:
        bits.number(33)  # its checksum, and a flag that is no longer used
        first = bits.number(24)
        blocks.append(_unsorted(_last_column(bits), first))
    return b"".join(blocks)


def _last_column(bits: _Bits) -> bytearray:
    sixteens = [16 * high for high in range(16) if bits.number()]
    recent = [high + low for high in sixteens for low in range(16) if bits.number()]
    order, choices = list(range(bits.number(3))), []
    for _ in range(bits.number(15)):
        place = 0
        while bits.number():
            place += 1
        order.insert(0, order.pop(place))
        choices.append(order[0])
    tables = [_table(bits, len(recent) + 2) for _ in order]

    column, weight = bytearray(), 1
    for table in (tables[choice] for choice in choices for _ in range(_SYMBOLS_A_TABLE)):
        end = bits.at + 1
        while bits.text[bits.at : end] not in table:
            end += 1
        symbol, bits.at = table[bits.text[bits.at : end]], end
        if symbol < 2:  # a digit of how often the last byte repeats
            column += bytes(recent[:1]) * (weight << symbol)
            weight *= 2
        elif symbol <= len(recent):
            recent.insert(0, recent.pop(symbol - 1))
            column.append(recent[0])
            weight = 1
        else:
            break
    return column


def _table(bits: _Bits, symbols: int) -> dict[str, int]:
    """A Huffman code, given by the length of each symbol's."""
    length, lengths = bits.number(5), []
    for symbol in range(symbols):
        while bits.number():
            length += 1 - 2 * bits.number()
        lengths.append((length, symbol))
    table, code, last = {}, 0, 0
    for length, symbol in sorted(lengths):
        code, last = code << length - last, length
        table[format(code, f"0{length}b")] = symbol
        code += 1
    return table


def _unsorted(column: bytearray, row: int) -> bytearray:
    following = sorted(range(len(column)), key=column.__getitem__)
    block, run = bytearray(), 0
    for _ in column:
        row = following[row]
        byte = column[row]
        if run == 4:  # Four alike are followed by how many more there are.
            block += block[-1:] * byte
            run = 0
        else:
            run = run + 1 if run and byte == block[-1] else 1
            block.append(byte)
    return block
