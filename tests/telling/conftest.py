from contextlib import closing

import pytest

from tests.telling.post_office import PostOffice
from tests.telling.trattoria import Site


@pytest.fixture
def post():
    with closing(PostOffice()) as office:
        yield office.start()


@pytest.fixture
def site(store, post):
    return Site(store, post.url)


@pytest.fixture
def trattoria(site):
    return site.opens()
