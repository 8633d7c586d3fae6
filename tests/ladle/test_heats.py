from sqlalchemy import insert

from station.ladle.controller import Controller
from station.ladle.heat_log import HeatLog
from station.ladle.plug_faults import Gas
from station.ladle.settings import LadleSettings
from station.ladle.state import Stand
from station.records import heats, schema
from station.records.database import Database


def test_the_pieces_of_a_heat_are_one_but_a_number_that_comes_again_is_another(tmp_path):
    database = Database(tmp_path, create=True)
    status = Controller(LadleSettings()).step(Stand(True, True, gas=(Gas(120, 120, 3),)), 0)
    for number, began_s in ((7, 0), (7, 100_000), (7, 100_090), (8, 100_200)):
        log = HeatLog(number, 0, began_s)
        with database.writing() as connection:
            for second in range(1, 61):
                connection.execute(insert(schema.heat_samples), log.rows_due(status, second))
    summaries = [heats.summary_of(database, heat) for heat in heats.newest_heats(database)]
    totals = [(heat["heat"], heat["seconds"], heat["argon_nl"]) for heat in summaries]
    assert totals == [(8, 60, 120), (7, 150, 240), (7, 60, 120)]
