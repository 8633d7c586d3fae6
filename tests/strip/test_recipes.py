"""A coil and its recipe."""

import pytest

from station.inspection.recipe import Product, load_product
from station.strip.web_view import StripSetup
from tests.strip.line import Line, boxes, steady, strip_setup
from tests.test_docs import block_of


def test_the_manuals_recipe_takes_its_own_scale_or_else_the_calibrations(tmp_path, monkeypatch):
    monkeypatch.setattr(Product, "mm_per_px", 0.2)
    text = block_of("docs/reference/strip.md", "yaml")
    path, scales = tmp_path / "strip.yaml", []
    for own in (text, text.replace("  mm_per_px: 0.5\n", "")):
        path.write_text(own)
        scales.append(StripSetup.of(load_product(None, path), "", 1).mm_per_px)
    assert scales == [0.5, 0.2]


@pytest.mark.parametrize(
    ("change_s", "to", "grades"),
    [
        (4.5, strip_setup(version="2"), [None, None]),
        (4.5, None, [None]),
        (4.5, strip_setup(), ["A"]),
        (9.1, strip_setup(version="2"), ["A"]),
    ],
)
def test_a_coil_is_graded_only_if_one_recipe_saw_all_of_it(change_s, to, grades):
    def change(time_s):
        if abs(time_s - change_s) < 0.06:
            line.mapper.use(to)

    line = Line(boxes([], []), *steady(10_000, 2), fps=10, blind=change)
    assert [coil.summary.grade for coil in line.run()] == grades
