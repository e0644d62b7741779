"""A pytest plugin: outside CI, skip a test whose program is missing, and end by saying so."""

import os

import pytest

from tests.support.programs.catalogue import MissingProgramError, missing_programs


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    report = yield
    if call.excinfo and call.excinfo.errisinstance(MissingProgramError) and not os.getenv("CI"):
        report.outcome, report.left_out = "skipped", True
        report.longrepr = (str(item.path), item.location[1] + 1, str(call.excinfo.value))
    return report


def pytest_unconfigure(config):
    terminal = config.pluginmanager.get_plugin("terminalreporter")
    skipped = terminal.stats.get("skipped", []) if terminal else []
    count = sum(hasattr(report, "left_out") for report in skipped)
    if count and not hasattr(config, "workerinput"):
        tests = "1 test was" if count == 1 else f"{count} tests were"
        terminal.write_line(f"\n{tests} left out, because this machine lacks:", bold=True)
        for program in missing_programs():
            terminal.write_line(f"- {program.name}, for {program.needed_for}.\n  {program.advice}")
