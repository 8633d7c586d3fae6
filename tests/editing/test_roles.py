import pytest

from calibration.errors import UserError
from station.desk import Desk
from station.records.database import Database
from station.records.logbook import audit_trail
from station.records.review import Mark, Review
from station.records.search import Filter
from station.roles import users
from station.roles.session import RoleSettings, Session
from station.roles.users import Users
from tests.conftest import json_lines, station
from tests.station.rig import running_rig


def test_wrong_tries_bring_a_growing_delay_that_outlasts_a_restart(tmp_path, monkeypatch):
    clock_ms = [0]
    monkeypatch.setattr(users, "now_ms", lambda: clock_ms[0])
    Users(Database(tmp_path, create=True)).add("Zoë", "long enough", None)

    def attempt(password, after_s=0):
        clock_ms[0] += after_s * 1000
        try:
            return Users(Database(tmp_path)).verify("ZOË ", password)
        except UserError as error:
            return str(error)

    assert {attempt("guess") for _ in range(3)} == {"wrong name or password"}
    assert attempt("long enough").endswith("wait 5 s")
    attempt("guess", after_s=5)
    assert attempt("long enough").endswith("wait 10 s")
    assert attempt("long enough", after_s=10) == "Zoë"


def test_no_password_is_kept_and_there_is_no_default(data_folder):
    station("users", "add", "../x", input="\ufeffsecret 划痕 words\r\n")
    assert "8 to" in station("users", "add", "b", input="short\n", status=2).stderr
    assert "already" in station("users", "add", "../X", input="other words\n", status=2).stderr
    assert json_lines(station("users", "list", "--json")) == [{"users": ["../x"]}]
    known = Users(Database(data_folder))
    assert known.verify("../x", "secret 划痕 words")
    for name, password in (("admin", ""), ("secret words", "x")):
        with pytest.raises(UserError, match="wrong name"):
            known.verify(name, password)
    assert b"secret" not in b"".join(path.read_bytes() for path in data_folder.iterdir())
    station("users", "remove", "../x")
    assert next(audit_trail(Database(data_folder)))["action"] == "removed user"


def test_a_session_ends_when_idle_and_a_late_touch_does_not_revive_it():
    session = Session(RoleSettings(log_out_minutes=1))
    session.begin("a", 0)
    session.touch(50)
    assert session.engineer(100, "edit") == "a"
    session.touch(111)
    with pytest.raises(UserError, match="must log in to edit"):
        session.engineer(112, "edit")


def test_an_operator_can_change_nothing(tmp_path):
    with running_rig() as rig:
        desk, path = Desk(rig.station), rig.station.shelf.first.path
        for action in (
            lambda: desk.open_draft(path),
            lambda: desk.save(None),
            lambda: desk.choose_recipe(path),
            lambda: desk.add_sample(path, True, None),
            lambda: desk.remove_sample(tmp_path),
            lambda: desk.release(None, True, True),
            lambda: desk.force({}),
            lambda: desk.add_first_user("me", "long enough"),
        ):
            with pytest.raises(UserError, match="engineer"):
                action()


def test_a_removed_engineer_loses_the_session():
    with running_rig() as rig:
        desk = Desk(rig.station)
        desk.users.add("eng", "long enough", None)
        desk.log_in("eng", "long enough")
        desk.open_draft(rig.station.shelf.first.path)
        desk.users.remove("eng", None)
        with pytest.raises(UserError, match="must log in"):
            desk.open_draft(rig.station.shelf.first.path)


def test_marking_and_exporting_images_need_a_login_once_users_exist(scratched):
    with running_rig() as rig:
        rig.show(scratched)
        desk, [stored] = Desk(rig.station), rig.stored()
        desk.mark(stored, Review(Mark.KEEP))
        desk.users.add("engineer", "long enough", None)
        for review in (Review(Mark.GOOD), None):
            with pytest.raises(UserError, match="must log in to mark"):
                desk.mark(stored, review)
        with pytest.raises(UserError, match="must log in to export"):
            desk.export_marked(Filter())
        assert desk.export(Filter(), "csv")[1] == 1
        desk.log_in("engineer", "long enough")
        desk.mark(stored, Review(Mark.GOOD))
        assert desk.export_marked(Filter())[1]["good"] == 1
        rig.station.recorder.flush()
        audited = {(entry["action"], entry["user"]) for entry in audit_trail(desk.database)}
        assert audited >= {("marked", "engineer"), ("exported images", "engineer")}
