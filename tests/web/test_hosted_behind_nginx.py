"""The deployment of docs/hosting.md, with its own nginx block, on loopback."""

import re
import socket
import ssl
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import httpx
import pytest
import trustme
from playwright.sync_api import expect

from tests.server import environment, free_port, program, running_server

GUIDE = Path(__file__).parents[2] / "docs" / "hosting.md"


class Site(NamedTuple):
    url: str
    folder: Path
    trust: ssl.SSLContext

    def annales(self, *arguments):
        settings = environment(self.folder, public_url=self.url)
        command = [sys.executable, "-m", "annales", *arguments]
        return subprocess.check_output(command, env=settings, text=True).strip()


def configuration(folder, port, upstream):
    block = re.search(r"```nginx\n(.*?)```", GUIDE.read_text(encoding="utf-8"), re.DOTALL)[1]
    block = re.sub(r"/etc/letsencrypt/\S+\.pem", f"{folder}/site.pem", block)
    block = block.replace("listen 443", f"listen 127.0.0.1:{port}")
    block = block.replace("127.0.0.1:8273", upstream.removeprefix("http://"))
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    spools = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    return (
        f"daemon off; master_process off; pid {folder}/nginx.pid; events {{}}"
        f"http {{ access_log {folder}/access.log; {spools}\n{block} }}"
    )


@contextmanager
def running_nginx(folder, port, upstream):
    (folder / "nginx.conf").write_text(configuration(folder, port, upstream))
    command = [program("nginx"), "-c", folder / "nginx.conf", "-e", folder / "error.log"]
    with subprocess.Popen(command) as nginx:
        try:
            while not listens(port):
                assert nginx.poll() is None, (folder / "error.log").read_text()
            yield
        finally:
            nginx.kill()


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder, port, authority = tmp_path_factory.mktemp("site"), free_port(), trustme.CA()
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(
        folder / "site.pem"
    )
    site = Site(f"https://127.0.0.1:{port}", folder, ssl.create_default_context())
    authority.configure_trust(site.trust)
    with (
        (folder / "annales.log").open("w") as log,
        running_server(folder, log=log, public_url=site.url) as server,
        running_nginx(folder, port, server.url),
    ):
        yield site


@pytest.fixture
def https(site):
    with httpx.Client(base_url=site.url, verify=site.trust, trust_env=False, timeout=60) as client:
        yield client


@pytest.fixture
def visitor(chromium):
    context = chromium.new_context(ignore_https_errors=True, reduced_motion="reduce")
    yield context.new_page()
    context.close()


def assert_unlogged(site, links):
    logs = "".join(log.read_text() for log in site.folder.glob("*.log"))
    assert "/enter" in logs
    assert not [link for link in links if link.partition("#")[2] in logs]


def test_a_player_opens_his_link_and_sends_an_order(site, https, visitor):
    links = dict(line.split() for line in site.annales("campaign", "new").splitlines())
    page, _, token = links["pontus"].partition("#")
    api, bearer = page.replace("/campaigns", "/api/campaigns"), {"authorization": f"Bearer {token}"}
    order = {"turn": 1, "text": "hold, cautious"}
    assert https.get(page).status_code == 403
    assert https.put(f"{api}/orders", json=order).status_code == 403
    assert https.put(f"{api}/orders", json=order, headers=bearer).status_code == 200
    assert "cautious" in https.get(api, headers=bearer).json()["orders"]["text"]

    visitor.goto(links["pontus"])
    expect(visitor.locator("#orders")).to_be_visible()
    assert visitor.url == page
    with visitor.expect_response("**/what-if/trials") as trial:
        visitor.goto(f"{page}/what-if")
    assert trial.value.ok
    assert_unlogged(site, links.values())


def test_the_owner_opens_his_link_and_starts_a_game(site, visitor):
    visitor.goto(f"{site.url}/owner#{'x' * 30}")
    expect(visitor.get_by_role("alert")).to_contain_text("not the owner's link")
    visitor.goto(link := site.annales("owner"))
    visitor.get_by_role("button", name="New game").click()
    visitor.wait_for_url("**/games/*")
    assert_unlogged(site, [link])
