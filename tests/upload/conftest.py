import pytest

from tests.upload.accounts import KEY, PASSWORD, USERNAME, FakeClock, use_account
from tests.upload.stand_in import StandIn


@pytest.fixture
def clock(monkeypatch):
    fake = FakeClock()
    monkeypatch.setattr("cardgen.pipeline.uploading.Clock", lambda: fake)
    return fake


@pytest.fixture(autouse=True)
def site(clock, own_settings, monkeypatch):
    """Every test here has the stand-in's address, so that none can use the real one."""
    stand_in = StandIn(clock.now)
    stand_in.add_account(USERNAME, PASSWORD, KEY)
    monkeypatch.setenv("TGC_API_URL", stand_in.address)
    use_account(monkeypatch, USERNAME, PASSWORD, KEY)
    # The stand-in has no TLS, and reading the certificates would be most of each run.
    monkeypatch.setattr("ssl.SSLContext.load_verify_locations", lambda *_, **__: None)
    yield stand_in
    stand_in.close()


@pytest.fixture
def untimed(site):
    """For the real command, whose clock the stand-in cannot read: a busy machine bunches calls."""
    site.now = lambda: len(site.log)
