"""Each named game's mean throws for 2, 3 and 4 players. `make lengths` writes this."""

LENGTHS = (
    (420, 370, 340),  # Exactly 50
    (97, 112, 125),  # Fifty or More
    (720, 720, 750),  # One Hundred
    (300, 310, 310),  # Bust to Zero
    (420, 420, 420),  # Team Fifty
    (83, 97, 109),  # Wipeout
)
