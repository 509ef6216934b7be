"""The guard's decisions alone. Nothing here connects to anything."""

import pytest

from chatbot.outbound.guard import Guard

PRIVATE = """
    127.0.0.1 127.9.9.9 0.0.0.0 10.1.2.3 172.16.0.1 192.168.1.1 169.254.169.254 100.100.100.200 192.0.0.192
    168.63.129.16 198.18.0.1 224.0.0.1 240.0.0.1 255.255.255.255
    :: ::1 fe80::1%eth0 fc00::1 fd00:ec2::254 fec0::1 ff0e::1 ::127.0.0.1 ::ffff:127.0.0.1 ::ffff:a9fe:a9fe
    ::ffff:0:a00:1 64:ff9b::a00:1 64:ff9b:1::1 2002:7f00:1:: 2001:0:4136:e378:8000:63bf:3fff:fdd2
"""


@pytest.mark.parametrize("address", PRIVATE.split())
def test_a_private_address_is_refused_whatever_name_led_to_it(address):
    assert not Guard().permits("api.example.com", address, 443)


@pytest.mark.parametrize(
    "address", ["93.184.216.34", "::ffff:93.184.216.34", "64:ff9b::5db8:d822", "2606:2800::1"]
)
def test_a_public_address_is_permitted(address):
    assert Guard().permits("api.example.com", address, 443)


@pytest.mark.parametrize(
    ("allowed", "permitted", "refused"),
    [
        ("Kitchen.lan", ("kitchen.lan.", "10.0.0.5", 80), ("other.kitchen.lan", "10.0.0.5", 80)),
        ("127.0.0.1", ("localhost", "::ffff:127.0.0.1", 80), ("localhost", "127.0.0.2", 80)),
        ("127.0.0.1:5000", ("127.0.0.1", "127.0.0.1", 5000), ("127.0.0.1", "127.0.0.1", 27017)),
        ("[::1]:5000", ("::1", "::1", 5000), ("::1", "::1", 5001)),
        ("::1", ("localhost", "::1", 80), ("localhost", "127.0.0.1", 80)),
        ("10.0.0.0/24", ("kitchen.lan", "10.0.0.5", 80), ("kitchen.lan", "10.0.1.5", 80)),
    ],
)
def test_an_allowed_host_opens_that_host_and_no_other(allowed, permitted, refused):
    assert Guard([allowed]).permits(*permitted)
    assert not Guard([allowed]).permits(*refused)


@pytest.mark.parametrize("wrong", ["http://localhost", "localhost/api", "*", ""])
def test_what_is_not_a_host_is_explained(wrong):
    with pytest.raises(ValueError, match="is not a host"):
        Guard([wrong])
