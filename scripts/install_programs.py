"""Install the programs that the tests lack, as far as that can be done without a question.

Run it with `python -m scripts.install_programs`. What stays missing is for the tests to report.
"""

import os
import shlex
import shutil
import subprocess

from tests.support.programs.catalogue import WheeledProgram, missing_programs

OPT_OUT = "PARLOUR_NO_INSTALL"
LONGEST_SECONDS = 15 * 60

# As arguments of `env`, because sudo passes on no variables.
APT_GET = (
    *("env", "DEBIAN_FRONTEND=noninteractive", "NEEDRESTART_SUSPEND=1", "apt-get", "-qq"),
    *("-o", "DPkg::Lock::Timeout=120", "-o", "DPkg::Options::=--force-confold"),
)


def run(*command: str) -> None:
    """Show a command and run it, with nobody to answer it. It may fail."""
    print(f"$ {shlex.join(command)}", flush=True)
    try:
        subprocess.run(command, stdin=subprocess.DEVNULL, timeout=LONGEST_SECONDS)
    except subprocess.TimeoutExpired:
        print("That took too long, and was stopped.", flush=True)


def as_root() -> tuple[str, ...] | None:
    """What to put before a command that needs root, or None if that would take a password."""
    if os.geteuid() == 0:
        return ()
    sudo = ("sudo", "-n")
    if shutil.which("sudo") and not subprocess.run([*sudo, "true"], capture_output=True).returncode:
        return sudo
    return None


def install_with_apt(root: tuple[str, ...]) -> None:
    print("apt may also start servers as system services. The tests do not use those.")
    run(*root, *APT_GET, "update")
    install = (*root, *APT_GET, "install", "--no-install-recommends", "--no-remove")
    run(*install, *(package for program in missing_programs() for package in program.apt))
    # One package that this system does not have fails them all, and should cost only its own tests.
    for program in missing_programs():
        run(*install, *program.apt)


def install_with_brew() -> None:
    for program in missing_programs():
        if program.brew:
            run("env", "NONINTERACTIVE=1", "brew", "install", *program.brew)


def install_with_playwright(*, libraries: bool) -> None:
    flags = ["--with-deps"] if libraries else []
    for program in missing_programs():
        if program.playwright:
            run("playwright", "install", *flags, *program.playwright)


def install_with_pip() -> None:
    flags = ("--quiet", "--upgrade", "--only-binary=:all:")
    for program in missing_programs():
        if isinstance(program, WheeledProgram):
            run("pip", "install", *flags, "--target", str(program.folder), *program.wheels)


def main() -> None:
    if os.environ.get(OPT_OUT) or not (missing := missing_programs()):
        return
    names = ", ".join(program.name for program in missing)
    print(f"The tests need {names}. Installing what can be; set {OPT_OUT}=1 to install nothing.")
    if shutil.which("pip"):
        install_with_pip()
    root = as_root() if shutil.which("apt-get") else None
    if root is not None:
        install_with_apt(root)
    if shutil.which("brew"):
        install_with_brew()
    if shutil.which("playwright"):
        install_with_playwright(libraries=root is not None)


if __name__ == "__main__":
    try:
        main()
    except ValueError as error:
        raise SystemExit(str(error)) from None
