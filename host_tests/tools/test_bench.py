from collections import defaultdict

from fifty.save.reader import read
from fifty_tools import bench
from fifty_tools.bench.saves import crowded_save, saved_doubles, saved_game


def test_the_table_sets_each_figure_beside_its_baseline_and_marks_a_miss():
    figures = defaultdict(lambda: 10.0, {"least heap": 15_000, "menu": 400, "page": 401})
    figures |= {"full refresh": 50, "faults": 0, "throw of 4": 70}
    table = bench.table({"pico": figures})
    assert "| 15 KB | **14.6 KB, missed** |" in table
    assert "| 8 x | 400.0 / 50.0 ms = 8.00 x |" in table
    assert "| 8 x | **401.0 / 50.0 ms = 8.02 x, missed** |" in table
    assert "| 1.1 x | 70.0 ms |" in table  # there is no earlier release to set it against


def test_the_games_it_starts_from_are_what_they_claim():
    assert read(saved_game(400)).contents.game.throws == 400
    full = read(crowded_save(free=300))
    assert (full.end, full.contents.game.forgotten) == (3796, 0)
    assert [len(name) for name in full.contents.people] == [10] * 12
    doubles = read(saved_doubles()).contents.game
    assert doubles.throws == doubles.gaps == 436
