import os
import re
from pathlib import Path

import pytest

from minesweeper.engine.levels import BEGINNER, EXPERT, Level
from minesweeper.play.records import Kind, Record
from minesweeper.storage.settings import Settings
from minesweeper.storage.store import Store

SAMPLE = (Path(__file__).parent / "samples" / "version-1.ini").read_text(encoding="utf-8")
KIND = Kind(BEGINNER, "opening")
SETTINGS = Settings(Level(20, 10, 30), "safe", True, True, True, False, "Zoë", (-40, 120))
TIMES = {
    KIND: [Record(7050, "2026-03-01", "Zoë"), Record(12345, "2026-02-28", "Smith, J. #1")],
    Kind(Level(20, 10, 30), "safe"): [Record(1_200_000, "2026-01-31", "Anonymous")],
}


@pytest.fixture
def ini(tmp_path):
    return tmp_path / "minesweeper.ini"


def opened(ini, content=None):
    if content is not None:
        ini.write_bytes(content if isinstance(content, bytes) else content.encode())
    return Store(str(ini.parent))


def record(time_ms, name="Ada"):
    return Record(time_ms, "2026-01-01", name)


def test_what_is_written_is_version_1(ini):
    store = opened(ini)
    assert (store.settings, store.best_times(), ini.exists()) == (Settings(), {}, False)
    store.change(**SETTINGS._asdict())
    for kind, records in TIMES.items():
        for each in reversed(records):
            store.add_record(kind, each)
    assert ini.read_text(encoding="utf-8") == SAMPLE
    assert os.listdir(ini.parent) == [ini.name]


SAVED_AS = {
    "version 1": SAMPLE,
    "bom": SAMPLE.encode("utf-8-sig"),
    "utf-16": SAMPLE.encode("utf-16"),
    "utf-16-le": SAMPLE.encode("utf-16-le"),
    "utf-16-be": SAMPLE.encode("utf-16-be"),
    "windows-1252": SAMPLE.encode("cp1252"),
    "crlf": SAMPLE.replace("\n", "\r\n"),
    "cr": SAMPLE.replace("\n", "\r"),
    "case": SAMPLE.replace("[settings]", "[ Settings ]").replace("sound = on", "SOUND=Yes"),
    "indented": SAMPLE.replace("\n", " \n  "),
    "title and stray line": "My game\n" + SAMPLE.replace("marks", "oops\nmarks"),
    "comment and quotes": SAMPLE.replace("= safe", '= "safe"  ; like Windows'),
    "all quoted": re.sub("= (.*)", r'= "\1"', SAMPLE),
    "decimal comma": SAMPLE.replace("7.050", "7,05"),
    "pasted twice": SAMPLE + SAMPLE,
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_the_file_reads_the_same_however_it_was_saved_and_survives_a_write(ini, form):
    store = opened(ini, SAVED_AS[form])
    assert (store.settings, store.best_times(), store.take_warnings()) == (SETTINGS, TIMES, [])
    store.change(sound=False)
    store.add_record(KIND, record(99_000))
    assert opened(ini).settings == SETTINGS._replace(sound=False)
    assert opened(ini).best_times() == {**TIMES, KIND: [*TIMES[KIND], record(99_000)]}


@pytest.mark.parametrize("name", ['"Ace"', "'", "100%", "a = b; #1", "[settings]", "1, 2"])
def test_a_name_comes_back_as_typed(ini, name):
    opened(ini).change(name=name)
    opened(ini).add_record(KIND, record(1, name))
    assert (opened(ini).settings.name, opened(ini).best_times()) == (
        name,
        {KIND: [record(1, name)]},
    )


def test_the_best_five_are_kept_and_a_tie_goes_behind(ini):
    store = opened(ini)
    places = [store.add_record(KIND, record(ms)) for ms in (30, 10, 10, 50, 40, 60, 50, 20)]
    assert places == [1, 1, 2, 4, 4, None, None, 3]
    store.rename_record(KIND, record(10), "Bo")
    table = [(each.time_ms, each.name) for each in opened(ini).best_times()[KIND]]
    assert table == [(10, "Ada"), (10, "Bo"), (20, "Ada"), (30, "Ada"), (40, "Ada")]


def test_each_size_mine_count_and_rule_has_its_own_times(ini):
    kinds = [KIND, Kind(BEGINNER, "safe"), Kind(EXPERT, "safe"), Kind(Level(9, 9, 11), "safe")]
    assert [opened(ini).add_record(kind, record(1)) for kind in kinds] == [1, 1, 1, 1]
    assert list(opened(ini).best_times()) == kinds


def test_reset_keeps_the_settings_and_is_not_undone_by_another_window(ini):
    first, second = opened(ini, SAMPLE), opened(ini)
    first.reset_times()
    second.change(marks=False)
    second.rename_record(KIND, TIMES[KIND][0], "Bo")
    assert (opened(ini).best_times(), opened(ini).settings.name) == ({}, "Zoë")


@pytest.mark.parametrize(
    "line", ["level = 9x9/99", "first_click = 2", "sound = loud", "position = 1", "marks ="]
)
def test_a_bad_value_falls_back_alone_and_is_named_once(ini, line):
    store, key = opened(ini, f"{SAMPLE}[settings]\n{line}"), line.split()[0]
    assert store.settings == SETTINGS._replace(**{key: getattr(Settings(), key)})
    (warning,) = store.take_warnings()
    assert key in warning
    assert store.take_warnings() == []


def test_comments_unknown_keys_and_unreadable_records_are_kept(ini):
    extras = [
        "; my note",
        "colour = pink",
        "3 = fast, yesterday",
        "4 = 1, 2026-13-45, Bo",
        "[later]",
        "x = 1",
    ]
    store = opened(ini, SAMPLE + "[times 9x9/10 opening]\n" + "\n".join(extras))
    store.add_record(KIND, record(1))
    assert all(line in ini.read_text(encoding="utf-8") for line in extras)
    first, second = store.take_warnings()
    assert ("3 = fast" in first, "2026-13-45" in second) == (True, True)


def test_a_damaged_file_is_set_aside_untouched(ini):
    for junk, suffix in ((bytes(range(256)), ".damaged"), (bytes(64), ".damaged-2")):
        opened(ini, junk).change(sound=True)
        assert Path(f"{ini}{suffix}").read_bytes() == junk
        assert opened(ini).settings.sound


@pytest.mark.parametrize(
    ("content", "cause"),
    [(SAMPLE.replace("version = 1", "version = 2"), "version '2'"), (";" * 5_000_001, "5 MB")],
    ids=["newer", "huge"],
)
def test_a_file_that_is_not_ours_to_change_is_left_alone(ini, content, cause):
    store = opened(ini, content)
    store.change(sound=False)
    assert ini.read_bytes() == content.encode()
    assert cause in store.take_warnings()[0]


def test_with_a_file_in_the_folders_place_play_goes_on_from_memory(ini):
    ini.touch()
    store = Store(str(ini))
    store.add_record(KIND, record(1))
    store.change(sound=True)
    assert store.best_times() == {KIND: [record(1)]}
    (warning,) = store.take_warnings()
    assert "nothing will be kept" in warning


@pytest.mark.parametrize("step", ["fsync", "replace"])
def test_a_failed_write_leaves_the_old_file_and_is_made_good_by_the_next(ini, monkeypatch, step):
    def fail(*_):
        raise OSError(28, "No space left on device")

    store = opened(ini, SAMPLE)
    with monkeypatch.context() as patch:
        patch.setattr(os, step, fail)
        store.add_record(KIND, record(1))
    assert (ini.read_bytes(), os.listdir(ini.parent)) == (SAMPLE.encode(), [ini.name])
    assert "No space left" in store.take_warnings()[0]
    store.change(sound=False)
    assert opened(ini).best_times()[KIND] == [record(1), *TIMES[KIND]]


def test_a_replace_that_windows_refuses_for_a_moment_is_tried_again(ini, monkeypatch):
    refusals, replace = [PermissionError(), PermissionError()], os.replace

    def busy(*paths):
        if refusals:
            raise refusals.pop()
        replace(*paths)

    monkeypatch.setattr(os, "replace", busy)
    opened(ini).change(sound=True)
    assert opened(ini).settings.sound
