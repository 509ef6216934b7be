from contextlib import closing
from functools import partial

import pytest

from oas_converter.studio.accounts import Accounts
from oas_converter.studio.app import create_app
from oas_converter.studio.removal import forget_service
from oas_converter.studio.settings import Settings
from pptalk.vault import Vault
from pptalk_registry.registry import Registry
from tests.support.front_desk import FrontDesk, business
from tests.support.owner import Owner
from tests.telling.post_office import PostOffice
from tests.telling.trattoria import Site

KEY = b"a key for the tests"


@pytest.fixture
def registry(store, vault):
    return Registry(store, on_delete=partial(forget_service, store, vault))


@pytest.fixture
def vault(store):
    return Vault(store, KEY)


@pytest.fixture
def post():
    with closing(PostOffice()) as office:
        yield office.start()


@pytest.fixture
def site(store):
    """It sends no mail. A module that needs some gives this name to `site_with_mail`."""
    return Site(store, public_url="")


@pytest.fixture
def site_with_mail(store, post):
    return Site(store, post.url, account_address=lambda id: Accounts(store).by_id(id).email)


@pytest.fixture
def new_studio(store, registry, vault, site):
    return lambda **settings: create_app(
        store, registry, vault, site.telling, secret_key=KEY, settings=Settings(**settings)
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


@pytest.fixture
def opens(store, registry, owner):
    return lambda document: FrontDesk(store, registry, document, Accounts(store).find("lola@example.com").id)


@pytest.fixture
def lola(opens):
    return opens(business())
