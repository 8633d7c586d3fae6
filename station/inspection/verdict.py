"""The three verdicts. Imports nothing, so that `--help` stays quick."""

from enum import StrEnum


class Verdict(StrEnum):
    PASS = "pass"
    FAIL = "fail"
    NOT_INSPECTED = "not_inspected"
