import io
import shutil
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations

import pytest
import trimesh
from manifold3d import Manifold, Mesh

from fifty_tools.make.case import render

pytestmark = pytest.mark.skipif(not shutil.which("openscad"), reason="openscad is not on the PATH")

PARTS = ("shell", "base", "display", "keypad", "button", "piezo", "pico", "plug")
LARGE_DISPLAY = (
    "display_board=[35.5,33.7,1.2]",
    "display_glass=[34.5,23,1.6]",
    "display_view=[29.5,14.7]",
)


@pytest.fixture(scope="module", params=[(), LARGE_DISPLAY], ids=["0.96 inch", "1.3 inch"])
def solids(request):
    options = [word for setting in request.param for word in ("-D", setting)]
    with ThreadPoolExecutor(2) as pool:
        rendered = pool.map(lambda part: render(part, ".stl", *options), PARTS)
    return {
        part: trimesh.load(io.BytesIO(data), "stl")
        for part, data in zip(PARTS, rendered, strict=True)
    }


@pytest.mark.parametrize("part", ["shell", "base"])
def test_each_printed_part_is_one_closed_solid_that_fits_a_small_printer(solids, part):
    solid = solids[part]
    assert solid.is_volume
    mesh = Mesh(solid.vertices.astype("float32"), solid.faces.astype("uint32"))
    assert len(Manifold(mesh).decompose()) == 1
    assert max(solid.extents) < 180


def test_nothing_collides(solids):
    def overlap(first, second):
        common = trimesh.boolean.intersection([first, second])
        return 0 if common.is_empty else common.volume

    assert [pair for pair in combinations(PARTS, 2) if overlap(*map(solids.get, pair)) > 0.01] == []
    assert overlap(solids["shell"], solids["button"].copy().apply_translation([1, 0, 0])) > 1


def test_the_parts_stay_within_the_case(solids):
    low, high = solids["shell"].bounds
    for part in ("base", "display", "keypad", "button", "piezo", "pico"):
        assert (solids[part].bounds[0] >= low).all() and (solids[part].bounds[1] <= high).all()
