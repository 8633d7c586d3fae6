"""A Pass is in the journal before the PLC can see it."""

import pytest

from station.plc.results import VerdictCode
from station.records.errors import RecordsError
from station.records.journal import Journal, list_segments
from tests.plc.test_cell import cell
from tests.station.rig import OnDemandCamera


def test_a_pass_is_journaled_before_the_plc_is_told(clean, data_folder, monkeypatch):
    journal_contents = []
    with cell(OnDemandCamera(clean, simulated=True)) as rig:
        send_verdict = rig.station.link.judged

        def read_journal_and_send(*arguments):
            with rig.station.recorder._rows._flushing:
                journal_contents.append(
                    b"".join(p.read_bytes() for p in list_segments(data_folder))
                )
            return send_verdict(*arguments)

        monkeypatch.setattr(rig.station.link, "judged", read_journal_and_send)
        assert rig.plc.inspect(4711).result.verdict == VerdictCode.PASS
    assert b'"verdict":"pass"' in journal_contents[0]
    assert b'"id":1,' in journal_contents[0]
    assert [(stored.id, stored.row["part"]) for stored in rig.stored()] == [(1, "4711")]


@pytest.mark.parametrize(
    ("pass_unrecorded", "expected"), [(False, VerdictCode.NOT_INSPECTED), (True, VerdictCode.PASS)]
)
def test_a_failed_append_withholds_the_pass(clean, monkeypatch, pass_unrecorded, expected):
    def refuse_append(*_):
        raise RecordsError("refused")

    monkeypatch.setattr(Journal, "append_provisional", refuse_append)
    camera = OnDemandCamera(clean, simulated=True)
    with cell(camera, records={"pass_unrecorded": pass_unrecorded}) as rig:
        assert rig.plc.inspect(1).result.verdict == expected
