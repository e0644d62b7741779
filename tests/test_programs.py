"""Finding, installing and doing without the programs that tests need, all as stand-ins."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from scripts import install_programs
from tests.support.manual import ROOT
from tests.support.programs.catalogue import (
    CHROMIUM,
    NGINX,
    OLD_CHROMIUM,
    POSTGRES,
    missing_programs,
)

ENV, MKDIR, LINK = map(shutil.which, ("env", "mkdir", "ln"))

# Where each installer puts the program in a package.
APT = {
    "chromium-headless-shell": "bin/chromium-headless-shell",
    "postgresql": "lib/postgresql/15/bin/postgres",
    "redis-server": "bin/redis-server",
    "nginx": "sbin/nginx",
    "pgbouncer": "sbin/pgbouncer",
    "firefox-esr": "bin/firefox-esr",
    "webkit2gtk-driver": "bin/WebKitWebDriver",
    "xvfb": "bin/Xvfb",
}
BREW = {
    "postgresql@17": "opt/postgresql@17/bin/postgres",
    "redis": "bin/redis-server",
    "nginx": "bin/nginx",
    "pgbouncer": "bin/pgbouncer",
}
PLAYWRIGHT = {
    "chromium-headless-shell": ".cache/ms-playwright/chromium_headless_shell-1/x/headless_shell"
}
APT_ONLY = ["Firefox", "WebKit", "Xvfb"]
OLD_FOLDER = OLD_CHROMIUM.folder.relative_to(Path.home())
PIP = {OLD_CHROMIUM.wheels[-1]: OLD_FOLDER / "PyQt5/QtWebEngineWidgets.py"}


class Machine:
    """A folder that is the home, and whose `bin` is all that there is on the PATH."""

    def __init__(self, folder):
        self.folder = folder
        self._log = folder / "log"
        self._log.touch()
        self._program = self.add("bin/true")
        (folder / "bin/env").symlink_to(ENV)

    def add(self, place, script=""):
        path = self.folder / place
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"#!/bin/sh\n{script}\n")
        path.chmod(0o755)
        return path

    def add_installer(self, name, packages):
        """It asks a question, and then installs every package named, or none if it lacks one."""
        lacking = "".join(
            f'case "$* " in *" {package} "*) exit 1;; esac\n'
            for package in (APT | BREW).keys() - packages.keys()
        )
        installing = "".join(
            f'case "$* " in *" {package} "*) {MKDIR} -p "{(self.folder / place).parent}"'
            f' && {LINK} -s "{self._program}" "{self.folder / place}";; esac\n'
            for package, place in packages.items()
        )
        record = f'echo {name} "$@" >> "{self._log}"'
        self.add(f"bin/{name}", f"{record}\nread answer\n{lacking}{installing}")

    def calls(self, name):
        return [line for line in self._log.read_text().splitlines() if line.startswith(name)]


@pytest.fixture
def machine(tmp_path, monkeypatch):
    """With no programs and no installer but pip, and a user who is not root."""
    for name in ("CI", "PLAYWRIGHT_BROWSERS_PATH", CHROMIUM.setting, install_programs.OPT_OUT):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    made = Machine(tmp_path)
    made.add_installer("pip", PIP)
    return made


@pytest.fixture
def debian(machine, monkeypatch):
    """With apt and Playwright, as root."""
    machine.add_installer("apt-get", APT)
    machine.add_installer("playwright", PLAYWRIGHT)
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    return machine


def missing_after_installing():
    install_programs.main()
    return [program.name for program in missing_programs()]


def test_the_newest_postgresql_is_found_off_the_path(machine):
    _, newest = (machine.add(f"lib/postgresql/{version}/bin/postgres") for version in (15, 17))
    assert POSTGRES.find() == str(newest)


def test_a_copy_that_does_not_run_is_passed_over(machine):
    machine.add("bin/chromium-browser", "exit 1")
    assert CHROMIUM.find() is None
    chrome = machine.add("bin/google-chrome")
    assert CHROMIUM.find() == str(chrome)


def test_a_chosen_browser_is_used_and_a_wrong_choice_is_an_error(machine, monkeypatch):
    machine.add("bin/chromium")
    chosen = machine.add("elsewhere/browser")
    monkeypatch.setenv("PARLOUR_CHROMIUM", str(chosen))
    assert CHROMIUM.find() == str(chosen)
    chosen.unlink()
    with pytest.raises(ValueError, match="PARLOUR_CHROMIUM"):
        CHROMIUM.find()


def test_root_installs_only_what_is_missing_and_says_so_first(debian, capfd):
    debian.add("bin/nginx")
    assert missing_after_installing() == []
    assert capfd.readouterr().out.startswith("The tests need Chromium, PostgreSQL, Redis, Pg")
    assert not [call for call in debian.calls("apt-get") if "nginx" in call]
    assert debian.calls("playwright") == []


def test_apt_installs_everything_in_one_call(debian):
    assert missing_after_installing() == []
    assert len([call for call in debian.calls("apt-get") if " install " in call]) == 1


def test_a_machine_that_has_everything_is_left_alone(debian, capfd):
    for place in (APT | PIP).values():
        debian.add(place)
    install_programs.main()
    assert (debian.calls(""), capfd.readouterr().out) == ([], "")


def test_the_opt_out_installs_nothing(debian, monkeypatch):
    monkeypatch.setenv("PARLOUR_NO_INSTALL", "1")
    install_programs.main()
    assert debian.calls("") == []


def test_a_browser_that_apt_lacks_comes_from_playwright_with_its_libraries(debian):
    debian.add_installer("apt-get", {name: APT[name] for name in APT if "chromium" not in name})
    assert missing_after_installing() == []
    assert debian.calls("playwright") == ["playwright install --with-deps chromium-headless-shell"]


def test_sudo_is_used_if_it_needs_no_password(machine):
    machine.add_installer("apt-get", APT)
    machine.add("bin/sudo", '[ "$1" = -n ] && shift && exec "$@"')
    assert missing_after_installing() == []


def test_with_no_way_to_root_only_the_browsers_are_installed(machine):
    machine.add_installer("apt-get", APT)
    machine.add_installer("playwright", PLAYWRIGHT)
    machine.add("bin/sudo", "exit 1")
    assert missing_after_installing() == ["PostgreSQL", "Redis", "nginx", "PgBouncer", *APT_ONLY]
    assert machine.calls("apt-get") == []
    assert machine.calls("playwright") == ["playwright install chromium-headless-shell"]


def test_homebrew_and_playwright_install_all_but_the_other_browsers(machine):
    machine.add_installer("brew", BREW)
    machine.add_installer("playwright", PLAYWRIGHT)
    assert missing_after_installing() == APT_ONLY


def test_an_installer_that_hangs_is_stopped(machine, monkeypatch, capfd):
    machine.add("bin/playwright", f"exec {sys.executable} -c 'import time; time.sleep(60)'")
    monkeypatch.setattr(install_programs, "LONGEST_SECONDS", 0.05)
    assert "Chromium" in missing_after_installing()
    assert "took too long" in capfd.readouterr().out


def test_a_question_is_not_left_waiting_on_the_terminal(machine):
    machine.add_installer("playwright", PLAYWRIGHT)
    command = [sys.executable, "-m", "scripts.install_programs"]
    with subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE) as installing:
        assert installing.wait(60) == 0
    assert CHROMIUM.find()


SUITE = """
import pytest
from tests.support.programs.catalogue import NGINX, REDIS

@pytest.fixture(scope="module")
def proxy():
    return NGINX.require()

def test_one(proxy): ...
def test_two(proxy): ...
def test_three(): NGINX.require()
def test_four(): REDIS.require()
"""


def run_suite(machine, *flags):
    """Run four tests, three of which need the one program that the machine lacks."""
    for package, place in (APT | PIP).items():
        if package != "nginx":
            machine.add(place)
    (machine.folder / "test_suite.py").write_text(SUITE)
    command = [sys.executable, "-m", "pytest", "-p", "tests.support.programs.left_out", *flags]
    environment = os.environ | {"PYTHONPATH": str(ROOT), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    return subprocess.run(
        command, cwd=machine.folder, env=environment, capture_output=True, text=True
    )


def test_a_run_ends_by_saying_what_it_left_out_and_how_to_get_it(machine):
    run = run_suite(machine, "-p", "xdist.plugin", "--numprocesses", "1")
    assert (run.returncode, "1 passed, 3 skipped" in run.stdout) == (0, True)
    assert run.stdout.splitlines()[-3:] == [
        "3 tests were left out, because this machine lacks:",
        "- nginx, for the test behind a proxy.",
        "  Run `sudo apt-get install nginx` or `brew install nginx`.",
    ]


def test_in_ci_a_missing_program_fails_its_tests(machine, monkeypatch):
    monkeypatch.setenv("CI", "true")
    run = run_suite(machine)
    assert (run.returncode, "1 failed, 1 passed, 2 errors" in run.stdout) == (1, True)
    assert NGINX.advice in run.stdout
