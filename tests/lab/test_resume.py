import signal
from functools import partial

import pytest

from annales.engine.errors import StorageError, UnreadableError
from annales.lab.rome.changes import against, first_run
from annales.lab.rome.findings import findings
from annales.lab.rome.games import Batch
from annales.lab.rome.summary import Summary
from annales.lab.runner.results import Results, check_writable
from annales.lab.runner.study import Study
from annales.lab.runner.workers import play_seeds
from annales.rome.bots.autoplay import Record
from annales.scenarios import standard_annals


def study_of(seed=1, games=4, changes="bot=passive"):
    batch = Batch(standard_annals(), "steward", seed, games, until=-250)
    runs = [first_run(batch, [], [], []), against(batch, changes)]
    return Study(runs, lambda batch: Summary(batch.scenario, batch.until))


def resume(path, study):
    results = Results(path, study.labels, study.fingerprint())
    results.recall(Record, study.seeds, study.tally)
    with results.opened():
        study.play(partial(play_seeds, jobs=1), results, lambda: None)
    return [section.tables for section in findings(study).sections]


@pytest.fixture
def out(tmp_path):
    return tmp_path / "games.jsonl"


def test_a_file_cut_anywhere_is_finished_with_the_same_bytes_and_findings(out):
    found = resume(out, study_of())
    whole = out.read_bytes()
    line = whole.index(b"\n")
    for cut in (0, 3, line, line + 1, line + 20, len(whole) // 2, len(whole) - 1, len(whole)):
        out.write_bytes(whole[:cut])
        assert resume(out, study_of()) == found
        assert out.read_bytes() == whole


def test_a_finished_run_can_be_extended(out, tmp_path):
    resume(out, study_of(games=2))
    assert resume(out, study_of()) == resume(tmp_path / "unbroken", study_of())
    assert out.read_bytes() == (tmp_path / "unbroken").read_bytes()


@pytest.mark.parametrize(
    ("other", "hint"),
    [({"seed": 2}, "seed 1"), ({"games": 3}, "more games"), ({"changes": "tax=2"}, "different")],
)
def test_another_runs_file_is_refused_and_kept(out, other, hint):
    resume(out, study_of())
    before = out.read_bytes()
    with pytest.raises(UnreadableError, match=hint):
        resume(out, study_of(**other))
    assert out.read_bytes() == before


@pytest.mark.parametrize("content", [b"my notes", b"{}\n", b"\xff\xfe\n"])
def test_some_other_file_is_refused_and_kept(out, content):
    out.write_bytes(content)
    with pytest.raises(UnreadableError, match="not a file of results"):
        resume(out, study_of())
    assert out.read_bytes() == content


def test_ctrl_c_waits_until_a_seed_is_both_written_and_tallied(out):
    study = study_of()
    tally = study.tally
    study.tally = lambda games: (signal.raise_signal(signal.SIGINT), tally(games))
    with pytest.raises(KeyboardInterrupt):
        resume(out, study)
    assert (study.played, out.read_bytes().count(b"\n")) == (1, 2)


def test_checking_files_leaves_no_trace(out, tmp_path):
    out.write_text("kept")
    check_writable([out, tmp_path / "new"])
    assert (list(tmp_path.iterdir()), out.read_text()) == ([out], "kept")
    with pytest.raises(StorageError, match="two purposes"):
        check_writable([out, tmp_path / "." / out.name])
