import pytest

from tests.ui.battle.table_driver import TableDriver, position


@pytest.fixture
def table(tmp_path):
    drivers = []

    def lay(*units, companions=(), **keys):
        drivers.append(TableDriver(position(tmp_path, units, **keys), companions=companions))
        return drivers[-1]

    yield lay
    for driver in drivers:
        driver.app.shut()
