"""Credentials go to the site, and nowhere else. No test here connects to any other address."""

import json
import logging
from urllib.parse import quote_plus

import httpx
import pytest

from cardgen.basics.findings import InputError
from cardgen.export.upload.site import Credentials, Site, safe_address
from tests.upload.accounts import CARDS, KEY, PASSWORD, USERNAME, deck, problems, upload
from tests.upload.stand_in import Fault, StandIn


@pytest.mark.parametrize(
    ("given", "used"),
    [
        ("https://site.example/api/", "https://site.example/api"),
        ("http://127.0.0.1:8000/api", "http://127.0.0.1:8000/api"),
        ("http://localhost:8000/api", "http://127.0.0.1:8000/api"),
        ("http://[::1]:8000", "http://[::1]:8000"),
    ],
)
def test_an_address_is_https_or_this_machine(given, used):
    assert safe_address(given) == used


def test_any_other_address_is_refused_and_not_quoted():
    for address in [
        "",
        "site.example/api",
        "http://site.example/api",
        "ftp://127.0.0.1/",
        "http://192.0.2.1/",
        "http://127.0.0.1.site.example/",
        "http://localhost.site.example/",
        "http://127.0.0.1@site.example/",
        "https://me:secret@site.example/",
        "https://site.example/?session_id=secret",
        "https://site.example:port/",
        "https://site.example:99999/",
        "https:///api",
    ]:
        with pytest.raises(InputError) as refusal:
            safe_address(address)
        assert refusal.value.code == "unsafe-address"
        assert "example" not in refusal.value.message


def test_no_credential_reaches_a_file_a_log_an_address_or_a_message(tmp_path, site, caplog, capfd):
    caplog.set_level(logging.DEBUG)
    path, results, addresses = deck(tmp_path), [], []
    # The stand-in's faults quote the whole of the form that they were sent.
    for faults in ([Fault("POST /session", 454)], [Fault("POST /card", 442)], []):
        site.faults = faults
        results.append(upload(path, site))
        addresses += [url for _, _, url, _ in site.log]
    results.append(upload(deck(tmp_path, [CARDS[0] | {"count": 9}]), site, remove=True))
    addresses += [url for _, _, url, _ in site.log]
    assert [problems(result) for result in results] == [["sign-in"], ["site-refused"], [], []]
    assert all("***" in result.findings[-1].message for result in results[:2])
    assert "HTTP Request" in caplog.text
    said = [caplog.text, *capfd.readouterr(), *addresses]
    said += [json.dumps([result.to_json(), result.summary]) for result in results]
    said += [file.read_text("latin-1") for file in tmp_path.rglob("*") if file.is_file()]
    for secret in (USERNAME, PASSWORD, quote_plus(PASSWORD), KEY, *site.issued):
        assert not any(secret in text for text in said)


@pytest.mark.parametrize("variable", ["TGC_USERNAME", "TGC_PASSWORD", "TGC_API_KEY_ID"])
def test_a_wrong_credential_is_named_and_tried_once(tmp_path, site, monkeypatch, variable):
    monkeypatch.setenv(variable, "mistyped")
    result = upload(deck(tmp_path), site)
    assert (problems(result), len(site.log)) == (["sign-in"], 1)
    assert variable in result.findings[-1].message


@pytest.mark.parametrize("call", ["POST /session", "GET", "POST /file"])
def test_a_redirect_is_not_followed(tmp_path, site, call):
    site.faults = [Fault(call, 307)]
    assert problems(upload(deck(tmp_path), site)) == ["redirected"]
    assert not any("elsewhere" in url for _, _, url, _ in site.log)


def test_a_call_to_this_machine_goes_through_no_proxy(tmp_path, site, clock, monkeypatch):
    proxy = StandIn(clock.now)
    for name in ("http_proxy", "all_proxy", "HTTP_PROXY", "ALL_PROXY"):
        monkeypatch.setenv(name, proxy.address.removesuffix("/api"))
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    result = upload(deck(tmp_path), site)
    proxy.close()
    assert (problems(result), proxy.log) == ([], [])


def test_a_site_that_cannot_be_reached_is_tried_a_few_times(site, clock):
    tries = []

    def unreachable(request):
        tries.append(request)
        raise httpx.ConnectError("Connection refused")

    client = httpx.Client(base_url=site.address, transport=httpx.MockTransport(unreachable))
    with client, pytest.raises(InputError) as error:
        Site(client, Credentials(KEY, USERNAME, PASSWORD), clock).sign_in()
    assert (error.value.code, len(tries)) == ("no-connection", 4)
