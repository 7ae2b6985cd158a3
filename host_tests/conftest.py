import os

import pytest
from hypothesis import HealthCheck, settings

from support.device import Device

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"a skip fails in CI: {report.longrepr}"
    return report


@pytest.fixture
def plug_in():
    """Powers on a device, and afterwards checks that it neither crashed nor clipped any text."""
    devices = []

    def power_on(*arguments, **options):
        for device in devices:
            device.close()
        devices.append(Device(*arguments, **options))
        return devices[-1]

    yield power_on
    for device in devices:
        device.close()
        assert device.clipped == []
        assert device.may_crash or "Traceback" not in device.console


@pytest.fixture(params=["macropad", "pico"])
def board(request):
    return request.param
