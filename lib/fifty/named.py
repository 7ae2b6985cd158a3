"""The named games, each with the words that explain it."""

from fifty.rules import Rules

NAMED_GAMES = (
    ("Exactly 50", "Land on 50 exactly. Too high is void.", Rules(check=False)),
    ("Fifty or More", "Reach or pass 50. Best for children.", Rules(overshoot="wins", check=False)),
    ("One Hundred", "Land on 100 exactly. A long game.", Rules(target=100, check=False)),
    ("Bust to Zero", "Land on 50. Go over and you are on 0.", Rules(overshoot="zero", check=False)),
    ("Team Fifty", "Exactly 50 in pairs, sitting opposite.", Rules(teams=True, check=False)),
    (
        "Wipeout",
        "Doubles score, but 3-3 wipes you out.",
        Rules(table="wipeout", overshoot="wins", check=False),
    ),
)


def name_of(rules: Rules) -> str:
    for name, _, named in NAMED_GAMES:
        if named == rules:
            return name
    return "House rules"
