from functools import partial

import pytest

from oas_converter.studio.app import create_app
from oas_converter.studio.removal import forget_service
from oas_converter.studio.settings import Settings
from pptalk.vault import Vault
from pptalk_registry.registry import Registry
from tests.support.owner import Owner

KEY = b"a key for the tests"


@pytest.fixture
def registry(store, vault):
    return Registry(store, on_delete=partial(forget_service, store, vault))


@pytest.fixture
def vault(store):
    return Vault(store, KEY)


@pytest.fixture
def new_studio(store, registry, vault):
    return lambda **settings: create_app(
        store, registry, vault, secret_key=KEY, settings=Settings(**settings)
    )


@pytest.fixture
def studio(new_studio):
    return new_studio()


@pytest.fixture
def owner(studio):
    return Owner(studio).signs_up("lola@example.com")


@pytest.fixture
def rival(studio):
    return Owner(studio).signs_up("rival@example.com")
