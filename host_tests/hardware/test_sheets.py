import re

import pytest
from reportlab.lib.units import mm
from reportlab.pdfbase.pdfmetrics import stringWidth

from fifty_tools.make import icons, sheets

MARGIN = 10 * mm


@pytest.mark.parametrize("name", ["hardware/key-legends.pdf", "hardware/rules-card.pdf"])
def test_no_text_runs_into_a_printers_margin(name):
    page = sheets.files()[name].decode("latin-1")
    size, lines = 0, 0
    for font, x, y, words in re.findall(r"(\S+) Tf|(\S+) (\S+) Tm \((.*)\) Tj", page):
        if font:
            size = float(font)
        else:
            lines += 1
            assert float(x) + stringWidth(words, "Helvetica", size) < 210 * mm - MARGIN, words
            assert float(y) > MARGIN, words
    assert lines > 40


def test_the_legends_carry_four_sets_of_icons():
    page = sheets.files()["hardware/key-legends.pdf"].decode("latin-1")
    rubbed_out = sum(not mark.ink for icon in icons.ICONS.values() for mark in icon)
    assert page.split("\n").count("1 g") == 4 * rubbed_out
