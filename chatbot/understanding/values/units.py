"""The names of units and currencies, as they stand in plain text."""

from __future__ import annotations

from typing import NamedTuple

from chatbot.understanding.values.vocabulary import any_of

MONEY = "money"


class Unit(NamedTuple):
    name: str  # a key of the tables below
    dimension: str
    currencies: tuple[str, ...] = ()  # that it may be; none for money in any currency
    minor: bool = False


# Plain text has "2th" for "second".
# A "+" stands for an optional s. A word listed twice means whichever fits the field, or else the first.
_CURRENCIES = {
    "GBP": "£ gbp pound+ quid sterling pound+_sterling british_pound+",
    "USD": "usd us$ us_dollar+ american_dollar+",
    "CAD": "cad c$ ca$ canadian_dollar+",
    "AUD": "aud a$ au$ australian_dollar+",
    "NZD": "nzd nz$ new_zealand_dollar+",
    "USD CAD AUD NZD SGD HKD MXN": "$ dollar+ buck+",
    "EUR": "€ eur euro+",
    "JPY": "jpy yen",
    "CNY": "cny rmb yuan",
    "JPY CNY": "¥",
    "INR": "₹ inr rs rupee+",
    "CHF": "chf franc+ swiss_franc+",
    "MXN": "mxn peso+",
    "ZAR": "zar rand",
    "PLN": "pln zloty",
    "SEK NOK DKK": "kr krona kronor krone kroner",
    **{code: code.lower() for code in ("SGD", "HKD", "SEK", "NOK", "DKK", "AED", "BRL", "KRW")},
}
_COINS = {"GBP": "p pence penny pennies", "USD EUR CAD AUD NZD SGD HKD ZAR": "¢ cent+", "INR": "paise"}
_MEASURES = {
    "mass": {
        "milligram": "mg milligram+",
        "gram": "g gm+ gram+ gramme+",
        "kilogram": "kg+ kilo+ kilogram+ kilogramme+",
        "tonne": "t tonne+ metric_ton+",
        "ton": "ton+",
        "ounce": "oz ounce+",
        "pound": "lb+ pound+",
        "stone": "st stone+",
    },
    "length": {
        "millimeter": "mm millimetre+ millimeter+",
        "centimeter": "cm+ centimetre+ centimeter+",
        "meter": "m mtr+ metre+ meter+",
        "kilometer": "km+ kilometre+ kilometer+",
        "inch": "in ins inch inches \" ''",
        "foot": "ft foot feet '",
        "yard": "yd+ yard+",
        "mile": "mi mile+",
    },
    "area": {"acre": "acre+", "hectare": "ha hectare+"},
    "volume": {
        "milliliter": "ml+ cc millilitre+ milliliter+",
        "centiliter": "cl centilitre+ centiliter+",
        "liter": "l ltr+ litre+ liter+",
        "teaspoon": "tsp teaspoon+",
        "tablespoon": "tbsp tablespoon+",
        "fluid_ounce": "floz fl_oz fl._oz fluid_ounce+ oz ounce+",
        "cup": "cup+",
        "pint": "pint+",
        "quart": "qt quart+",
        "gallon": "gal+ gallon+",
    },
    "duration": {
        "millisecond": "ms millis millisecond+",
        "second": "s sec+ second+ 2th",
        "minute": "m min+ minute+",
        "hour": "h hr+ hour+",
        "day": "d day+",
        "night": "night+",
        "week": "week+",
        "fortnight": "fortnight+",
        "month": "month+ mth+",
        "year": "yr+ year+",
    },
    "temperature": {
        "celsius": "c °c °_c celsius centigrade degc deg_c degree+_c degree+_celsius degree+_centigrade",
        "fahrenheit": "f °f °_f fahrenheit degf deg_f degree+_f degree+_fahrenheit",
        "kelvin": "kelvin+ degree+_kelvin",
        "degree": "° deg degree+",
    },
    "data": {
        "byte": "byte+",
        "kilobyte": "kb kilobyte+",
        "megabyte": "mb meg+ megabyte+",
        "gigabyte": "gb gig+ gigabyte+",
        "terabyte": "tb terabyte+",
        **{f"{size}byte": f"{size[0]}ib {size}byte+" for size in ("kibi", "mebi", "gibi", "tebi")},
    },
}
_POWERS = {
    "area": ("square", "square_{} sq_{} sq._{} sq{} {}2 {}² {}_squared"),
    "volume": ("cubic", "cubic_{} cu_{} cu._{} {}3 {}³ {}_cubed"),
}


def _by_word() -> dict[str, list[Unit]]:
    listed = [
        (Unit(codes.split()[0] + " minor" * minor, MONEY, tuple(codes.split()), minor), names)
        for minor, table in ((False, _CURRENCIES), (True, _COINS))
        for codes, names in table.items()
    ]
    listed += [(Unit(name, kind), names) for kind in _MEASURES for name, names in _MEASURES[kind].items()]
    for kind, (power, forms) in _POWERS.items():
        for name, names in _MEASURES["length"].items():
            spellings = (form.format(word) for form in forms.split() for word in names.split())
            listed.append(
                (Unit(f"{power}_{name}", kind), " ".join(s for s in spellings if not {*s} & {*"'\""}))
            )
    table: dict[str, list[Unit]] = {}
    for unit, names in listed:
        for name in names.split():
            for ending in dict.fromkeys((name.replace("+", ""), name.replace("+", "s"))):
                table.setdefault(ending.replace("_", " "), []).append(unit)
    return table


UNITS = _by_word()
MEASURES = {unit.name: unit for units in UNITS.values() for unit in units if unit.dimension != MONEY}
# These are more often something else: "2 in the morning", "the 1st", "the 80s", "seat 12c".
DOUBTFUL = frozenset(
    {"in", "ins", "st", "s", "t", "d", "c", "f", "ha", "'", '"', "''", "gig", "gigs", "gal", "2th"}
)
CURRENCY_SIGN = r"(?:(?:\b(?:us|ca?|au?|nz))?\$|[£€¥₹])"
CURRENCY_CODE = any_of(" ".join(_CURRENCIES).lower() + " rs")
_LONGEST = max(map(len, UNITS))


def unit_at(text: str, start: int) -> str | None:
    """The longest name of a unit that begins here and ends where a word does."""
    ahead = text[start : start + _LONGEST + 1] + " "
    for end in range(len(ahead) - 1, 0, -1):
        last, following = ahead[end - 1], ahead[end]
        cut = last.isalnum() and (following.isalpha() or (last.isdecimal() and following.isdecimal()))
        if not cut and ahead[:end] in UNITS:
            return ahead[:end]
    return None


def unit_named(name: str) -> Unit | None:
    """What `unit_of` returned, or any everyday name of a unit."""
    if name in MEASURES:
        return MEASURES[name]
    currency, minor = name.removesuffix(" minor"), name.endswith(" minor")
    if currency == MONEY:
        return Unit(name, MONEY, (), minor)
    units = UNITS.get(currency.lower())
    return units[0]._replace(name=name, minor=minor or units[0].minor) if units else None
