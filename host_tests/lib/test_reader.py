from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fifty import Rules
from fifty.save.layout import BYTE_OF
from fifty.save.reader import Reading
from fifty.save.store import Store
from fifty_tools.sim.memory import BLANK, PowerCut
from support import model
from support.fuzz_reader import check_image, image_from
from support.model import NAMES, position
from support.saves import new_store, play, random_action, saved

DATA = Path(__file__).parent.parent / "data"


def test_the_symbols_are_the_70_bytes_with_four_zero_bits():
    assert list(BYTE_OF) == [byte for byte in range(256) if byte.bit_count() == 4]


@pytest.mark.parametrize(
    ("start", "status"),
    [
        (b"", "blank"),
        (bytes(4096), "unreadable"),
        (b"another program", "unreadable"),
        (b"Fifty", "unreadable"),
        (b"Fifty\x01", "good"),
        (b"Fifty\x02anything", "newer"),
    ],
)
def test_what_a_memory_without_a_game_is_taken_for(start, status):
    reading = Reading(start + BLANK[len(start) :])
    assert (reading.status, reading.contents.game) == (status, None)


@settings(max_examples=12)
@given(model.tables, st.integers(0, 1000))
def test_a_flipped_bit_or_a_short_image_gives_only_positions_that_were_passed(table, seed):
    random = Random(seed)
    store = new_store(table[0], NAMES[: table[1]])
    passed = {None, position(store.contents.game)}
    for count in range(50):
        if count % 7 == 3:
            store.memory.cut_at_write(1, random)
        try:
            random_action(store, random)
        except PowerCut:
            store = Store(store.memory)
        passed.add(position(store.contents.game))
    play(store, "undo" if store.contents.game and store.contents.game.held else "")
    random_action(store, random)
    passed.add(position(store.contents.game))
    image = bytes(store.memory.data)
    for at in range(store.end + 2):
        damaged = [image[:at], image[:at] + BLANK[at:]]
        damaged += [
            image[:at] + bytes([image[at] ^ 1 << bit]) + image[at + 1 :] for bit in range(8)
        ]
        assert {position(Reading(each).contents.game) for each in damaged} <= passed


@pytest.mark.parametrize("bit", range(8))
def test_damage_part_way_keeps_what_came_before_and_saving_carries_on(bit):
    memory = saved("55 33 11 12 miss")
    memory.data[Store(memory).end - 3] ^= 1 << bit
    store = Store(memory)
    assert (store.status, store.contents.game.totals) == ("damaged", [25, 3])
    play(store, "66")
    assert (Store(memory).status, Store(memory).contents.game.totals) == ("good", [19, 3])
    assert memory.erases == 0


@settings(max_examples=300)
@given(st.binary(max_size=300))
def test_the_reader_never_raises_and_what_it_reads_can_be_played_on(data):
    check_image(data)
    check_image(image_from(data))


def test_release_1_sample_with_every_kind_of_event():
    reading = Reading((DATA / "v1-every-event.bin").read_bytes())
    contents, game = reading.contents, reading.contents.game
    assert reading.status == "good"
    assert game.rules == Rules((2, 0, "wipe", 7, -3, 15), 60, "half", True, True, True)
    assert (game.names, game.totals, game.turn) == (
        ("ANNIKA", "=1+1", "CAT", "O'NEIL"),
        [22, -114],
        0,
    )
    assert (game.throws, game.doubles, game.due, game.out) == (7, [2, 1], 0, 4)
    assert sorted(game.roll(1, 1).dice) == [3, 6]
    assert (contents.sound, contents.tumble, contents.brightness) == (False, True, 1)
    assert [(name, contents.wins(name)) for name in contents.people[-2:]] == [
        ("ANN", 1),
        ("BEN", 0),
    ]


def test_release_1_sample_past_a_full_memory():
    contents = Reading((DATA / "v1-past-full.bin").read_bytes()).contents
    game = contents.game
    assert (game.totals, game.winner, game.throws, game.doubles) == ([50, 3], 0, 5003, [2, 1])
    assert (game.forgotten, contents.wins("ANN"), contents.house) == (
        3732,
        1,
        (2, 0, "wipe", 7, -3, 15),
    )
