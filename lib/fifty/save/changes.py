"""Everything that is saved between throws: new games, corrections, settings and the tally."""

from fifty.checks import check_correction
from fifty.game import Game
from fifty.rules import Rules
from fifty.save import layout, records
from fifty.save.contents import Contents
from fifty.save.store import NEARLY_FULL, Store
from fifty.save.writer import EVENTS_PER_ERASE, rewrite, save

# Room for a game's first 1,500 events, and for a dozen corrections, settings or power cuts.
_GAME_RESERVE = EVENTS_PER_ERASE + NEARLY_FULL + 120


def _commit(store: Store, bodies: list[bytes], reserve: int = 0) -> None:
    writes = []
    for body in bodies:
        store.contents.apply_record(body)
        writes += records.frame(body)
    save(store, writes, reserve)


def begin_game(
    store: Store, rules: Rules, names: "list[str] | tuple[str, ...]", first: int
) -> None:
    names = Game(rules, names, first).names
    if len(set(names)) < len(names):
        raise ValueError("two players have the same name")
    bodies = []
    if rules != store.contents.rules:
        bodies.append(records.rules_record(rules))
    if names != store.contents.players:
        bodies.append(records.players_record(names))
    _commit(store, bodies + [bytes((layout.BEGIN, first))], _GAME_RESERVE)


def give_up(store: Store) -> None:
    _commit(store, [bytes((layout.END,))])


def correct_total(store: Store, side: int, total: int) -> None:
    game = store.contents.game
    if game is None:
        raise ValueError("there is no game to correct")
    check_correction(game.rules, total)
    _commit(store, [records.correction_record(side, total)])


def change_settings(store: Store, sound: bool, tumble: bool, brightness: int) -> None:
    _commit(store, [records.settings_record(sound, tumble, brightness)])


def clear_tally(store: Store) -> None:
    _commit(store, [bytes((layout.CLEAR,))])


def erase_everything(store: Store) -> None:
    store.locked = False
    store.contents = Contents()
    rewrite(store)
