import doctest
import io
import re

import pytest
from PIL import Image

from fifty_tools.bundle.payload import REPOSITORY
from fifty_tools.make import art, lengths, pictures, sheets, wiring

STALE = "is stale: run 'python3 tools/run.py make'"
PAGES = [REPOSITORY / "README.md", *sorted(REPOSITORY.glob("[!.]*/**/README.md"))]


@pytest.mark.parametrize("maker", [art, lengths, sheets, wiring])
def test_made_files_are_current(maker):
    for name, data in maker.files().items():
        assert (REPOSITORY / name).read_bytes() == data, f"{name} {STALE}"


def test_the_manuals_pictures_are_current_and_shown():
    pages = "".join(page.read_text(encoding="utf-8") for page in PAGES)
    for name, picture in pictures.screens().items():
        kept = Image.open(io.BytesIO((REPOSITORY / name).read_bytes()))
        assert kept.tobytes() == picture.tobytes(), f"{name} {STALE}"
        assert name.removeprefix("firmware/") in pages


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.parent.name)
def test_links_lead_somewhere(page):
    text = page.read_text(encoding="utf-8")
    targets = re.findall(r'(?:\]\(|src=")(?!https:|#)([^)"#]+)', text)
    assert targets and [target for target in targets if not (page.parent / target).exists()] == []


def test_the_examples_of_the_rules_run():
    result = doctest.testfile(
        str(REPOSITORY / "lib/README.md"), module_relative=False, encoding="utf-8"
    )
    assert result.attempted and not result.failed
