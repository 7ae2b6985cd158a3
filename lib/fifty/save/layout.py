"""The bytes of a save: its header, the symbols, and the frame round a record."""

from binascii import crc32

SIZE = 4096
MAGIC = b"Fifty"
VERSION = 1
START = len(MAGIC) + 1

# The 70 bytes with exactly four zero bits. A torn write or a flipped bit is never one of them.
BYTE_OF = (
    b"\x0f\x17\x1b\x1d\x1e\x27\x2b\x2d\x2e\x33\x35\x36\x39\x3a\x3c\x47\x4b\x4d"
    b"\x4e\x53\x55\x56\x59\x5a\x5c\x63\x65\x66\x69\x6a\x6c\x71\x72\x74\x78\x87"
    b"\x8b\x8d\x8e\x93\x95\x96\x99\x9a\x9c\xa3\xa5\xa6\xa9\xaa\xac\xb1\xb2\xb4"
    b"\xb8\xc3\xc5\xc6\xc9\xca\xcc\xd1\xd2\xd4\xd8\xe1\xe2\xe4\xe8\xf0"
)
INVALID = 255
SYMBOL_OF = bytearray(b"\xff" * 256)
for _symbol, _byte in enumerate(BYTE_OF):
    SYMBOL_OF[_byte] = _symbol

RECORD = 64  # symbols below this are events, or the digits of a record
MARK, SETTINGS, PERSON, RULES, PLAYERS, BEGIN, BASE, CORRECTION, ROLLS, END, CLEAR = range(11)
MARK_PREFIX = bytes((BYTE_OF[RECORD], BYTE_OF[3], BYTE_OF[MARK]))


def number(digits: bytes) -> int:
    value = 0
    for digit in digits:
        value = value * 64 + digit
    return value


def unframe(image: bytes, at: int) -> bytes:
    """The kind and payload of the record at `at`, or nothing if it is not whole."""
    length = SYMBOL_OF[image[at + 1]] if at + 1 < len(image) else 0
    if not 0 < length < RECORD or at + length + 3 > len(image):
        return b""
    body = bytes([SYMBOL_OF[byte] for byte in image[at + 2 : at + 2 + length]])
    whole = max(body) < RECORD and image[at + 2 + length] == BYTE_OF[crc32(body) & 63]
    return body if whole else b""
