"""The package declares the terms of all that it ships, and not only those of its code."""

import json
import re

import pytest
from hatchling.metadata.core import ProjectMetadata
from hatchling.plugin.manager import PluginManager

from parlour.words.notices import notices
from tests.support.manual import ROOT

# Two packages name a family of licences, and their texts say which.
EXACTLY = {"BSD": "BSD-3-Clause", "W3C": "W3C-20150513"}


@pytest.fixture(scope="module")
def package():
    return ProjectMetadata(str(ROOT), PluginManager()).core


@pytest.fixture(scope="module")
def bundled():
    return json.loads((ROOT / "src/parlour/web/static/licences.json").read_text(encoding="utf-8"))


def test_the_expression_names_every_licence(package, bundled):
    of_client = {each["summary"].partition(", ")[2] for each in bundled}
    wanted = {"MIT", "CC-BY-SA-4.0", "OFL-1.1", *(EXACTLY.get(name, name) for name in of_client)}
    assert wanted <= set(re.findall(r"[\w.-]+", package.license_expression))


def test_every_notice_on_the_about_page_is_in_a_licence_file(package, bundled):
    files = [(ROOT / name).read_text(encoding="utf-8") for name in package.license_files]
    shipped = " ".join(" ".join(files).split())
    assert notices()
    assert bundled
    for text in [notice.text for notice in notices()] + [each["text"] for each in bundled]:
        assert " ".join(text.split()) in shipped, text[:80]
