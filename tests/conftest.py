import pytest
from hypothesis import settings

import cardgen.games  # noqa: F401  (It registers the shipped rules.)

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=100
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_settings(tmp_path_factory, monkeypatch):
    """Keeps the user's or another test's offset, cache and account out of every test."""
    folder = tmp_path_factory.mktemp("settings")
    monkeypatch.setattr("cardgen.export.home.printer.user_config_path", lambda *_, **__: folder)
    for name in ("TGC_API_KEY_ID", "TGC_USERNAME", "TGC_PASSWORD"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("XDG_CONFIG_HOME", str(folder))
    monkeypatch.setenv("CARDGEN_CACHE", str(tmp_path_factory.mktemp("cache")))


@pytest.fixture(autouse=True, scope="session")
def own_cache(tmp_path_factory):
    """For fixtures that outlive one test."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CARDGEN_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield
