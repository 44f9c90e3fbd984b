"""Workbooks and CSV files as a real LibreOffice saves them."""

import subprocess

import pytest

from annales.scenarios import catalogue
from annales.scenarios.tables import export
from annales.scenarios.tables.files import from_files
from annales.scenarios.tables.grids import Grid
from tests.server import program

KEYS = ("annals", "ad117", "mithridates", "hannibal")
AWKWARD = ["=1+1", "+Rob", "@Rob", "Étienne’s, “the Bold”", 'a "b"; c', "1-2", "007", "1e3"]

# The separator, quotation mark and character set, by number; the last figure asks for every sheet.
CSV = "csv:Text - txt - csv (StarCalc):{},34,{},1,,0,false,true,true,false,false,-1"
FORMS = {
    "xlsx": ("xlsx", "en-GB"),
    "ods": ("ods", "en-GB"),
    "commas in UTF-8": (CSV.format(ord(","), 76), "en-GB"),
    "tabs in UTF-16": (CSV.format(ord("\t"), 65535), "en-GB"),
    "German, in Windows' letters": (CSV.format(ord(";"), 1), "de-DE"),
}
SETTINGS = """<oor:items xmlns:oor="http://openoffice.org/2001/registry">
<item oor:path="/org.openoffice.Setup/L10N">
<prop oor:name="ooSetupSystemLocale"><value>{}</value></prop></item></oor:items>"""


@pytest.fixture(scope="module", params=FORMS)
def saved(request, tmp_path_factory):
    """A folder of our downloads, each opened and saved again in this form."""
    form, locale = FORMS[request.param]
    ours, theirs, profile = map(tmp_path_factory.mktemp, ("ours", "theirs", "profile"))
    for key in KEYS:
        export.write(catalogue.grids_of(key), ours / f"{key}.xlsx")
    names = Grid("", [["name", "n"], *([name, "1"] for name in AWKWARD)])
    export.write({"generals": names, "notes": names}, ours / "awkward.xlsx")
    (profile / "user").mkdir()
    (profile / "user/registrymodifications.xcu").write_text(SETTINGS.format(locale))
    office = [program("soffice"), f"-env:UserInstallation={profile.as_uri()}", "--headless"]
    saving = ["--convert-to", form, "--outdir", theirs, *ours.iterdir()]
    subprocess.run([*office, *saving], check=True, capture_output=True, timeout=300)
    return theirs


def uploaded(folder, key):
    return from_files({file.name: file.read_bytes() for file in folder.glob(f"{key}*")})


@pytest.mark.parametrize("key", KEYS)
def test_a_download_that_is_saved_again_is_the_same_scenario(saved, key):
    assert catalogue.accept(uploaded(saved, key)) == catalogue.shipped(key)


def test_text_stays_text(saved):
    assert [row[0] for row in uploaded(saved, "awkward")["generals"].rows[1:]] == AWKWARD
