import subprocess
import sys

import pytest

from chatbot.understanding.values.quantities import find_quantities, unit_of
from chatbot.understanding.values.units import MEASURES
from tests.support.tables import cases


def shown(mentions):
    return " ".join("|".join(map(str, (m.value, *m.alternatives))) + "?" * m.weak for m in mentions)


@pytest.mark.parametrize(
    ("name", "description", "expected"),
    cases("""
    weight_kg => => kilogram
    weightKg => Weight of the parcel => kilogram
    length => Length in minutes => minute
    duration_min => => minute
    timeout_ms => => millisecond
    nights => => night
    num_days => => day
    stay => Number of nights => night
    hours_per_week => => hour
    height_m => => meter
    height_in => => inch
    width => Width (cm) => centimeter
    width => Width, in inches. => inch
    floor_area_m2 => => square_meter
    size => Size in square feet => square_foot
    area_sq_ft => => square_foot
    volume => Volume in litres => liter
    target => Target temperature in °C => celsius
    temp_f => => fahrenheit
    setpoint => In degrees Fahrenheit => fahrenheit
    disk_gb => => gigabyte
    age => Age in years => year
    amount => Amount in pounds => GBP
    parcel => weight in pounds => pound
    weight_pounds => The price depends on it => pound
    price => Price in pounds, by weight => GBP
    amount => Amount in pounds and pence => GBP
    price_usd => => USD
    budget => Most you would pay (€) => EUR
    price_per_night => Price per night in euros => EUR
    amount_cents => => money minor
    amount_cents => Amount in EUR => EUR minor
    amount => Amount in pence => GBP minor
    amount => In US cents => USD minor
    amount => Amount in minor units => money minor
    amount_minor => => money minor
    amount => In the smallest currency unit (e.g. 100 cents to charge $1.00) => money minor
    amount => Amount in minor units (pence) => GBP minor
    amount => Amount in cents, e.g. 500 for £5 or $5 => money minor
    price => => None
    price_per_night => => None
    price_per_kg => Price for each kg => None
    min_price => => None
    price_min => => None
    guests => Guests in a room, for up to 3 nights => None
    day => Day of the month => None
    year => Year of manufacture => None
    days_of_week => => None
    check_in => => None
    meter_reading => => None
    speed => Speed in km/h => None
    orders => Orders in the last 30 days => None
    quantity => Number of tickets, at £5 each => None
    guests => Number of guests (days out only) => None
    """),
)
def test_a_field_states_its_unit_in_its_name_or_description(name, description, expected):
    assert str(unit_of(name, description)) == expected


@pytest.mark.parametrize(
    ("text", "unit", "expected"),
    cases("""
    it weighs 5kg => kilogram => 5
    500 g => kilogram => 0.5
    1,234 grams => kilogram => 1.234
    5 lbs => kilogram => 2.27
    ten pounds => kilogram => 4.54
    a kilo and a half => gram => 1500
    one and a half kilos => gram => 1500
    half a kilo => gram => 500
    ¾ kg => gram => 750
    3/4 lb => ounce => 12
    1 3/4 lb => ounce => 28
    a quarter of a pound => ounce => 4
    a couple of kilos => kilogram => 2
    7 lb 8 oz => pound => 7.5
    11 stone 4 => pound => 158
    11st 4lb => pound => 158
    2 kg 300 g => gram => 2300
    5 kg, 11 lb => kilogram => 5 4.99
    5 foot 10 => centimeter => 177.8
    5'10" => inch => 70
    5’10” => inch => 70
    5ft10 => inch => 70
    5ft2 => inch => 62
    five feet and ten inches => inch => 70
    six foot two => inch => 74
    1m80 => centimeter => 180
    1m25 => centimeter => 125
    a 32" screen => inch => 32
    12 in => inch => 12
    2 in the morning => inch =>
    30x40x50 cm => millimeter => 300 400 500
    2 x 5kg => kilogram => 5
    10 miles => kilometer => 16.09
    50 m² => square_meter => 50
    50m2 => square_foot => 538.2
    500 sq ft => square_meter => 46.45
    half a litre => milliliter => 500
    two pints => milliliter => 1136.52|946.35
    2 gallons => gallon => 2
    an hour and a half => minute => 90
    2 hours and 15 minutes => minute => 135
    1h30 => minute => 90
    1h 30m => minute => 90
    an hour 20 => minute => 80
    a half-hour => minute => 30
    three quarters of an hour => minute => 45
    90 mins => hour => 1.5
    2 hours 10 am => minute => 120
    at 19h30 => minute =>
    a fortnight => night => 14
    a week and 2 days => night => 9
    a two-night stay => night => 2
    2 months => day => 60
    a year and a half => month => 18
    68°F => celsius => 20
    minus 5 degrees => celsius => -5
    -5 to -2 °C => celsius => -5 -2
    ten degrees below zero => celsius => -10
    20C => fahrenheit => 68
    2 GB => megabyte => 2000
    1 GiB => mebibyte => 1024
    £12.50 => GBP minor => 1250
    £19.99 => money minor => 1999
    twelve pounds fifty => GBP => 12.5
    twelve pounds and five pence => GBP minor => 1205
    £3 and 20p => GBP => 3.2
    £1.50p => GBP => 1.5
    50p => GBP => 0.5
    50p => GBP minor => 50
    a tenner => GBP minor => 1000
    20 quid => money minor => 2000
    forty dollars and fifty cents => USD minor => 4050
    USD 30 => USD => 30
    1.200,50 € => EUR => 1200.5
    a 30-second clip => second => 30
    for 2 2nd May => second =>
    wait a second => second =>
    30€ => EUR => 30
    -$20 => USD => -20
    $2.5k => USD => 2500
    £1.2m => GBP => 1200000
    two grand => GBP minor => 200000
    a grand => GBP minor => 100000
    half a million dollars => USD => 500000
    500 yen => JPY minor => 500
    £90 a night => GBP => 90
    £90 a night => night => 90?
    $30 => GBP minor => 30?
    $30 CAD => USD => 30?
    30 euros => GBP => 30?
    3 litres => kilogram => 3?
    £5 => kilogram => 5?
    20 to 35 kg => gram => 20000 35000
    20kg-35kg => kilogram => 20 35
    20 kg -35 kg => kilogram => 20 35
    £20–£35 => GBP minor => 2000 3500
    £20-35 => GBP => 20 35
    between two and three hundred pounds => GBP => 200 300
    between 500 g and 2 kg => gram => 500 2000
    2-3k euros => EUR => 2000 3000
    send £20 to 3 people => GBP => 20
    send £20 to 12345678 => GBP => 20
    for 2 and 5 kg => kilogram => 5
    4 people at 7pm on the 1st => kilogram =>
    12 => kilogram =>
    AB12 5KG7 => kilogram =>
    5 kg or 50p or £3 => => 5 0.5 3
    twelve pounds fifty => => 12.5
    7 pounds 8 ounces => => 7.5
    2 lb => kg => 0.907
    """),
)
def test_amounts_are_given_in_the_unit_of_the_field(text, unit, expected):
    assert shown(find_quantities(text, unit or None)) == expected


def test_a_mention_covers_the_number_and_the_unit():
    text = "pay £12.50 for a kilo and a half, 5 ft 10 in long"
    assert [text[m.start : m.end] for m in find_quantities(text, None)] == [
        "£12.50",
        "a kilo and a half",
        "5 ft 10 in",
    ]


@pytest.mark.parametrize("unit", MEASURES.values(), ids=list(MEASURES))
def test_every_unit_converts_to_the_others_of_its_dimension(unit):
    said = {"mass": "kg", "length": "m", "area": "acres", "volume": "l", "duration": "h", "data": "mb"}
    (found,) = find_quantities(f"30 {said.get(unit.dimension, 'celsius')}", unit.name)
    assert found.value > 0 and not found.weak


def test_the_heavy_libraries_wait_until_they_are_needed():
    script = (
        "import sys, chatbot.understanding.values.quantities as q; q.find_quantities('5 kg', 'kilogram');"
        "assert not {'pint', 'simplemma'} & set(sys.modules); q.warm_up(); assert 'pint' in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
