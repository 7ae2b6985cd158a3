"""The remembered names, and whose wins are whose."""

from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fifty import Rules
from fifty.save.store import Store
from fifty_tools.sim.memory import Memory
from support.saves import erased, memory_of, mend, new_store, play, reopened, twelve_winners, wins


class Person:
    def __init__(self, name):
        self.name, self.wins = name, 0


class Round:
    def __init__(self, people):
        self.people, self.events, self.winner, self.in_doubt = people, [], None, False

    @property
    def unplayed(self):
        return all(event[0] == "rename" for event in self.events)


class Evening:
    """People are objects here, so a name is never what tells one from another."""

    def __init__(self):
        self.people, self.now, self.last = [], None, None

    def called(self, name):
        """Gives whoever has that name, or else a newcomer."""
        known = [person for person in self.people if person.name == name]
        self.people += [] if known else [Person(name)]
        return known[0] if known else self.people[-1]

    def end(self):
        if self.now and not self.now.unplayed:
            self.last = self.now
            if self.now.winner:
                self.now.winner.wins += 1
        self.now = None

    def begin(self, names):
        self.end()
        self.now = Round([self.called(name) for name in names])

    def throw(self, seat):
        self.now.events.append(("throw",))
        self.now.winner, self.now.in_doubt = seat is not None and self.now.people[seat], False

    def join(self, name):
        self.now.people.append(self.called(name))
        self.now.events.append(("join",))

    def rename(self, person, name):
        if self.now and person in self.now.people:
            self.now.events.append(("rename", person, person.name))
        self.follow(person, name)

    def follow(self, person, name):
        if self.last and person in self.last.people:
            events = self.last.events
            way_back = events[-1] == ("rename", person, name)
            events.pop() if way_back else events.append(("rename", person, person.name))
        self.people = [other for other in self.people if other.name != name]
        person.name = name

    def forget(self, person):
        self.people.remove(person)
        self.last = None if self.last and person in self.last.people else self.last

    def undo(self):
        kind, *details = self.now.events.pop()
        if kind == "rename":
            self.follow(*details)
        else:
            self.now.winner = None
            self.now.people = self.now.people[: -1 if kind == "join" else None]

    def go_back(self):
        self.now, self.last = self.last, None
        self.now.in_doubt = True
        if self.now.winner:
            self.now.winner.wins -= 1

    def tally(self):
        tonight = self.now and not self.now.in_doubt and self.now.winner
        return {person.name: person.wins + (person is tonight) for person in self.people}


def step_both(store, evening, random):
    """The model follows only what the store allows."""
    names, now, way = random.sample("ABCDEFG", 2), evening.now, random.random()
    person = random.choice(evening.people) if evening.people else None
    if way < 0.1 and store.contents.last_game:
        store.return_to_last_game(), evening.go_back()
    elif way < 0.2 or not person:
        if now and not now.winner:
            store.give_up()
        store.begin_game(Rules((10, 0, 0, 0, 0, 0), 10), names, 0), evening.begin(names)
    elif way < 0.5:
        store.rename(person.name, names[0]), evening.rename(person, names[0])
    elif way < 0.53:
        store.forget(person.name), evening.forget(person)
    elif way < 0.6:
        store.join(names[0]), evening.join(names[0])
    elif way < 0.82:
        if store.undo():
            evening.undo()
    elif way < 0.9:
        store.miss(), evening.throw(None)
    else:
        seat = random.randrange(store.game.seats)
        store.double(seat, 1), evening.throw(seat)


@settings(max_examples=100)
@given(st.integers(0, 10**6))
def test_each_persons_wins_are_the_games_that_they_won(seed):
    store, evening, random = Store(Memory()), Evening(), Random(seed)
    for _ in range(120):
        with suppress(ValueError):
            step_both(store, evening, random)
        if random.random() < 0.08:
            store = random.choice((reopened, erased))(store)
        contents = store.contents
        assert {name: contents.wins(name) for name in contents.people} == evening.tally()
        for held, model in ((contents.current, evening.now), (contents.previous, evening.last)):
            assert (held and held.game.names) == (
                model and tuple(each.name for each in model.people)
            )


def test_a_newcomer_who_takes_a_winners_old_name_does_not_take_the_win():
    store = play(new_store(), "55 miss 55")
    store.begin_game(Rules(), ("ANN", "BEN"), 0)
    store.rename("ANN", "AL"), store.join("ANN"), store.undo(), store.rename("ANN", "AMY")
    store.return_to_last_game()
    assert (store.game.names, wins(play(store, "give_up"))) == (("AL", "BEN"), {"AL": 1})


def test_nor_does_a_winner_lose_it_by_taking_an_old_name():
    store = play(new_store(), "miss 55 miss 55")
    store.begin_game(Rules(), ("ANN", "CAT"), 0)
    store.rename("CAT", "EVE"), store.miss(), store.rename("BEN", "CAT")
    play(store, "undo return_to_last_game")
    assert (store.game.names, wins(play(store, "give_up"))) == (("ANN", "CAT"), {"CAT": 1})


def test_names_without_wins_go_first():
    store = play(new_store(), "miss 55 miss 55")
    for guests in ("ABCD", "EFGH", "IJKL"):
        store.begin_game(Rules(), list(guests), 0)
    assert (reopened(store).contents.people, wins(store)) == ([*"IJKLEFGHABC", "BEN"], {"BEN": 1})


def test_when_all_have_wins_nobody_goes_until_one_is_forgotten():
    store = twelve_winners()
    for name in "MNOPQR":
        store.remember(name)
    with pytest.raises(ValueError, match="no room"):
        store.begin_game(Rules(), ["A", "M"], 0)
    assert len(wins(store)) == 12
    store.forget("C"), store.begin_game(Rules(), ["A", "M"], 0)
    with pytest.raises(ValueError, match="no room"):
        store.join("N")
    assert sorted(store.contents.people) == [*"ABDEFGHIJKLM"]


@pytest.mark.parametrize("setting_aside", ["clear_tally", "give_up return_to_last_game"])
def test_a_win_that_a_mend_moves_is_a_new_win(setting_aside):
    store = play(new_store(), "55 55 55 " + setting_aside)
    assert wins(store) == {}
    mend(store, 2, True, 1, 5)
    assert wins(store) == wins(Store(memory_of(store))) == {"BEN": 1}
