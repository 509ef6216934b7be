import pytest

from pptalk.listings import SERVICES, NameTaken
from pptalk_registry.names import check_name, name_key

# As release 6f67b2b indexed them.
RELEASED = {
    "Olive Corner": "80571bb15240becc14cd5375abcbbf62",
    "Bamboo": "add1743eae5bbd8ea17b3d3b3531d0f3",
    "Ресторан Юг": "6ac477e3860cb633fcee100a1bf4ee50",
}
LOOK_ALIKES = [
    "the OLIVE c0rner",
    "Oli\N{GREEK SMALL LETTER NU}e Corner",
    "Olive \N{CHEROKEE LETTER TLI}orner",
    "B\N{LATIN SMALL LETTER ALPHA}mbo\N{ARMENIAN SMALL LETTER OH}",
    "Barnboo",
    "РЕСТОРАН ЮГ",
    "PECTOPAH Юг",
]


@pytest.mark.parametrize("key_of", [RELEASED.get, name_key], ids=["released", "today"])
def test_a_stored_name_is_kept_from_look_alikes_in_any_alphabet(store, key_of):
    for name in RELEASED:
        store.put(
            SERVICES, name, {"format": 1, "owner": "ines"}, expected_version=0, index={"name": key_of(name)}
        )
    for name in (*RELEASED, *LOOK_ALIKES):
        check_name(store, name, "ines")
        with pytest.raises(NameTaken):
            check_name(store, name, "omar")
    for name in ("Olive Grove", "Bambino", "Ресторан Восток", "竹"):
        check_name(store, name, "omar")
