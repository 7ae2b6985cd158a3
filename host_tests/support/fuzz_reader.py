"""The fuzz target for the save reader. host_tests/README.md says how to run it."""

import sys
from contextlib import suppress

from fifty import events
from fifty.history import History
from fifty.save import records
from fifty.save.layout import BYTE_OF, MAGIC, SIZE
from fifty.save.reader import Reading
from fifty.save.store import Store
from fifty.save.writer import rewrite
from support.model import position
from support.saves import saved

_GAME = bytes(saved().data).rstrip(b"\xff")


def image_from(data):
    """Builds well-framed records out of noise, so that the checks behind the frame are reached."""
    image, at = _GAME if data[:1] > b"\x40" else MAGIC + b"\x01", 1
    while at < len(data):
        byte, at = data[at], at + 1
        if byte < 128:
            image += BYTE_OF[byte % 64 :][:1]
        elif byte < 250 and at < len(data):
            body = bytes(digit % 64 for digit in data[at : at + byte % 48 + 1])
            image, at = image + b"".join(records.frame(body)), at + len(body)
        else:
            image, at = image + data[at : at + 1], at + 1
    return image


def check_image(image):
    """Whatever is read must be a game that can be listed, played, saved and erased."""
    Reading(image)
    memory = bytearray(image[:SIZE].ljust(SIZE, b"\xff"))
    store = Store(memory)
    game = store.contents.game
    if game is None:
        return
    history = History(game)
    while history.held:
        history.step()
    assert all(
        total < game.rules.target for side, total in enumerate(game.totals) if side != game.winner
    )
    with suppress(ValueError):
        store.play(events.MISS)
    expected = position(store.contents.game)
    assert position(Store(memory).contents.game) == expected
    rewrite(store)
    assert position(Store(memory).contents.game) == expected


def _fuzz(data):
    check_image(data)
    check_image(image_from(data))


if __name__ == "__main__":
    import atheris

    atheris.instrument_all()
    atheris.Setup(sys.argv, _fuzz)
    atheris.Fuzz()
