from collections import defaultdict

from fifty.save.reader import read
from fifty_tools import bench
from fifty_tools.bench.saves import saved_doubles, saved_game


def test_the_table_sets_each_figure_beside_the_floor_and_marks_a_miss():
    figures = defaultdict(lambda: 10.0, throw=13.0, worst=26.0, heap=46_000, miscounted=0, taps=500)
    rows = bench.table({"pico": figures}).splitlines()
    assert rows[2].endswith("| 1.3 x | 13.0 / 10.0 ms = 1.30 x |")
    assert rows[3].endswith("| 2.5 x | **26.0 / 10.0 ms = 2.60 x, missed** |")
    assert "**44.9 KB, missed**" in rows[-3]


def test_the_games_it_starts_from_are_what_they_claim():
    assert read(saved_game(400)).contents.game.throws == 400
    full = read(saved_game(None))
    assert (full.end, full.contents.game.forgotten) == (4056, 0)
    doubles = read(saved_doubles()).contents.game
    assert doubles.throws == doubles.gaps == 436
