import pytest

from tests.crashing import Crashes

pytestmark = pytest.mark.slow


def test_a_killed_server_keeps_all_that_it_acknowledged_and_recovers_unaided(built_settings):
    crashes = Crashes(built_settings, seed=1)
    for _ in range(2):
        crashes.kill_once()
    crashes.recover()
    assert len(crashes.uploaded) >= 2
