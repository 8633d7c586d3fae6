"""The manual's examples run as written, and what it points to exists."""

import re
import shlex
from pathlib import Path

import pytest
import typer

from calibration.image_files import write_image
from station import Verdict, load_inspector
from tests.conftest import station
from ui.cli.app import app

ROOT = Path(__file__).parents[1]
PAGES = {page: page.read_text("utf-8") for page in (*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"))}
COMMANDS = typer.main.get_command(app)


def block_of(page, language):
    return re.search(rf"```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.S)[1]


def test_the_readmes_commands(tmp_path):
    lines = re.findall(r"^    station (.*)", (ROOT / "README.md").read_text("utf-8"), re.M)
    for arguments in (shlex.split(line, comments=True) for line in lines):
        station(*arguments, *["--frames", 3] * (arguments[0] == "run"), cwd=tmp_path)
    assert len(list((tmp_path / "out" / "masks").iterdir())) == 20


def test_the_api_example(tmp_path, monkeypatch, capsys, scratched):
    monkeypatch.chdir(tmp_path)
    write_image(tmp_path / "part.png", scratched)
    exec(block_of("docs/reference/api.md", "python"), {})
    assert capsys.readouterr().out.startswith("False scratch")


def test_the_recipe_example(tmp_path, cell):
    (tmp_path / "r.yaml").write_text(block_of("docs/reference/configuration.md", "yaml"))
    with load_inspector(recipe=tmp_path / "r.yaml") as inspector:
        assert inspector.inspect(cell.part(1, defective=False).pixels).verdict is Verdict.PASS


def links_of(page):
    """Each as a file and an anchor, which may be empty."""
    for target, anchor in re.findall(r"]\((?!http)([^)#]*)#?([^)]*)\)", PAGES[page]):
        yield (page.parent / target).resolve() if target else page, anchor


def anchors_of(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", PAGES[page], re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_leads_to_a_file_and_a_heading():
    for page in PAGES:
        for target, anchor in links_of(page):
            assert target.exists(), f"{page.name}: {target}"
            assert not anchor or anchor in anchors_of(target), f"{page.name}: {target}#{anchor}"


def test_the_readme_lists_every_page():
    listed = {target for target, _ in links_of(ROOT / "README.md")}
    assert set(ROOT.glob("docs/**/*.md")) <= listed


def unknown_words(words, command=COMMANDS):
    """The commands and options in a line that `station` lacks. `a|b` stands for each of them."""
    if not hasattr(command, "commands"):
        known = {name for option in command.params for name in option.opts + option.secondary_opts}
        return [w for w in words if w.startswith("--") and w not in {*known, "--help"}]
    unknown = []
    for name in words[0].split("|") if words else ():
        if name in command.commands:
            unknown += unknown_words(words[1:], command.commands[name])
        elif name not in ("COMMAND", "--help", "--version"):
            unknown.append(name)
    return unknown


@pytest.mark.parametrize(
    ("line", "unknown"),
    [
        ("run cell-1 --no-kiosk --fast", ["--fast"]),
        ("records list|erase --json", ["erase"]),
        ("records list|coils --marked", ["--marked"]),
    ],
)
def test_a_wrong_command_or_option_is_noticed(line, unknown):
    assert unknown_words(line.split()) == unknown


def test_the_manual_names_only_commands_and_options_that_exist():
    in_text = r"`station\s([^`]+)`"
    in_block = r"(?:^ {4,}|&& |--no-python )station ([^#&\n]+)"
    lines = [
        (page.name, line.replace(r"\|", "|"))
        for page, text in PAGES.items()
        for pattern in (in_text, in_block)
        for line in re.findall(pattern, text, re.M)
    ]
    assert len(lines) > 100
    assert [(page, line) for page, line in lines if unknown_words(line.split())] == []


def test_the_architecture_names_every_folder():
    folders = {path.parent.name for path in ROOT.glob("[!t.]*/*/__init__.py")}
    named = set(re.findall(r"`(\w+)/`", PAGES[ROOT / "docs" / "architecture.md"]))
    assert named == folders | {"models"}
