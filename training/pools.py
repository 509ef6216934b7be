"""Values that no corpus can list: people, places, codes, dates, times and numbers."""

from __future__ import annotations

import calendar
import string
from collections.abc import Callable
from pathlib import Path
from random import Random

import yaml
from faker import Faker

_WORDS = yaml.safe_load(Path(__file__).with_name("values.yaml").read_text(encoding="utf-8"))
NUMBER_WORDS = (  # noqa: SIM905
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
).split()
_TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
VERBATIM = {"phone", "email", "reference", "postcode"}


class Pools:
    def __init__(self, seed: int, size: int = 250) -> None:
        """`size` values of each sort are taken from each locale."""
        self._lists: dict[str, list[str]] = {}
        providers = {"street": "street_name", "phone": "phone_number", "address": "street_address"}
        for number, locale in enumerate(_WORDS["locales"].split()):
            faker = Faker(locale, use_weighting=False)
            faker.seed_instance(seed + number)
            english = locale.startswith("en")
            for name in (
                "first_name",
                "last_name",
                "city",
                "street",
                "address",
                "postcode",
                "phone",
                "email",
            ):
                make = getattr(faker, providers.get(name, name))
                count = size if english or name.endswith("_name") else size // 6
                self._lists.setdefault(name, []).extend(" ".join(make().split()) for _ in range(count))
        chinese, japanese, american = Faker("zh_CN"), Faker("ja_JP"), Faker("en_US")
        for faker in (chinese, japanese, american):
            faker.seed_instance(seed)
        for name, part in (("first_name", "first"), ("last_name", "last")):
            for faker in (chinese, japanese):
                self._lists[name] += [getattr(faker, f"{part}_romanized_name")() for _ in range(size)]
            self._lists[name] += f"{_WORDS['plain_word_names']} {_WORDS['other_names']}".split() * (
                size // 40 + 1
            )
        self._lists["country"] = [american.country().split(" (")[0] for _ in range(size * 2)]
        self._lists["word"] = american.get_words_list(part_of_speech="noun")
        self._lists["adjective"] = american.get_words_list(part_of_speech="adjective")
        # Faker invents its towns; real ones are among its places on land.
        self._lists["city"] += [american.location_on_land()[2] for _ in range(size * 16)]
        self._lists["domain"] = [american.domain_name() for _ in range(size)]
        self._lists["domain"] += ["gmail.com", "outlook.com", "example.org", "yahoo.co.uk", "uni.edu"] * 30
        self._shapes = {name: shapes.split(" | ") for name, shapes in _WORDS["shapes"].items()}

    def __contains__(self, name: str) -> bool:
        return name in self._lists or name in self._shapes or name in ("person", "datetime")

    def shortened_range(self, kind: str, chance: Random) -> tuple[str, str]:
        """Two ends that share their month, or their half of the day."""
        if kind == "time":
            hour = chance.randint(1, 9)
            return str(hour), f"{hour + chance.randint(1, 2)}{chance.choice(['pm', ' pm', 'am', '', ':30'])}"
        day, month = chance.randint(1, 20), calendar.month_name[chance.randint(1, 12)]
        days = [day, day + chance.randint(1, 8)]
        first, last = (f"the {_ordinal(d)}" for d in days) if chance.random() < 0.4 else days
        if chance.random() < 0.35:
            return f"{month} {first}", str(last)
        return str(first), f"{last} {'of ' * isinstance(last, str)}{month}"

    def draw(self, name: str, chance: Random) -> str:
        def pick(pool: str) -> str:
            return chance.choice(self._lists[pool])

        if name == "person":
            first, last = pick("first_name"), pick("last_name")
            title = chance.choice(["Mr", "Mrs", "Ms", "Dr", "Dr.", "Mr."])
            rare = [
                f"{first} {pick('last_name')} {last}",
                f"{first} {last}-{pick('last_name')}",
                f"{title} {last}",
            ]
            rare += [f"{first} {chance.choice(['van der', 'de la', 'bin', 'de', 'J.', 'al'])} {last}"]
            return chance.choice([f"{first} {last}"] * 5 + [first, first, first, last, chance.choice(rare)])
        if name == "datetime":
            date, time = self.draw("date", chance), self.draw("time", chance)
            return chance.choice(
                [f"{date} at {time}"] * 4 + [f"{date} {time}", f"{time} {date}", f"{date}, {time}"]
            )
        if name == "street":
            return chance.choice([pick("address"), f"{chance.randint(1, 240)} {pick('street')}"])
        if name == "email" and chance.random() < 0.6:
            parts = pick("first_name"), chance.choice([".", ".", "_", "", "-", "+"]), pick("last_name")
            local = "".join(parts[: chance.choice([1, 3, 3])]).lower().replace(" ", "")
            return f"{local}{chance.choice(['', '', chance.randint(1, 99)])}@{pick('domain')}"
        if name in self._shapes and (name not in self._lists or chance.random() < 0.5):
            shape = string.Formatter().parse(chance.choice(self._shapes[name]))
            return "".join(text + (_PARTS[letter](chance) if letter else "") for text, letter, _, _ in shape)
        return pick(name)


def number_in_words(number: int) -> str:
    if 0 <= number < 20:
        return NUMBER_WORDS[number]
    if 20 <= number < 100:
        return _TENS[number // 10 - 2] + (f"-{NUMBER_WORDS[number % 10]}" if number % 10 else "")
    return str(number)


def head_count(chance: Random) -> tuple[str, int]:
    """A number of people that is said without that number."""
    other, count = chance.choice(_WORDS["companions"].split()), chance.randint(2, 5)
    some = chance.choice([str(count), NUMBER_WORDS[count]])
    group = chance.choice(["friends", "others", "colleagues", "mates", "kids"])
    alone = chance.choice(["just me", "only me", "myself", "just myself", "me alone", "only myself"])
    two = chance.choice(["me and my {}", "my {} and I", "my {} and me", "myself and a friend", "both of us"])
    more = chance.choice(["me and {} {}", "myself and {} {}", "me plus {} {}", "{} {} and me"])
    family = f"me, my {other} and {some} {group}"
    counts = [(alone, 1), (two.format(other), 2), (more.format(some, group), count + 1), (family, count + 2)]
    return chance.choices(counts, [3, 4, 3, 1])[0]


def _ordinal(day: int) -> str:
    return f"{day}{'th' if 10 < day < 14 else {1: 'st', 2: 'nd', 3: 'rd'}.get(day % 10, 'th')}"


_PARTS: dict[str, Callable[[Random], str]] = {
    "W": lambda c: calendar.day_name[c.randrange(7)],
    "w": lambda c: c.choice(["Mon", "Tue", "Tues", "Wed", "Weds", "Thu", "Thurs", "Fri", "Sat", "Sun"]),
    "M": lambda c: calendar.month_name[c.randint(1, 12)],
    "m": lambda c: calendar.month_abbr[c.randint(1, 12)],
    "d": lambda c: str(c.randint(1, 31)),
    "D": lambda c: f"{c.randint(1, 31):02}",
    "k": lambda c: str(c.randint(1, 12)),
    "K": lambda c: f"{c.randint(1, 12):02}",
    "o": lambda c: _ordinal(c.randint(1, 31)),
    "O": lambda c: c.choice(_WORDS["ordinals"].split(" | ")),
    "y": lambda c: str(c.randint(2023, 2032)),
    "b": lambda c: str(c.randint(1940, 2020)),
    "n": lambda c: c.choice([str(n := c.randint(2, 10)), NUMBER_WORDS[n]]),
    "h": lambda c: str(c.randint(1, 12)),
    "H": lambda c: f"{c.randint(6, 23):02}",
    "N": lambda c: NUMBER_WORDS[c.randint(1, 12)],
    "T": lambda c: c.choice(_TENS),
    "i": lambda c: c.choice(["00", "00", "30", "30", "30", "15", "45", "10", "20", "40", "50", "05"]),
    "a": lambda c: c.choice(["am", "pm", "pm", "pm", "pm", "am", "PM", "AM", "p.m.", "a.m."]),
    "p": lambda c: c.choice(["morning", "afternoon", "evening"]),
    "c": lambda c: str(c.choice([c.randint(2, 99), 5 * c.randint(1, 40), 50 * c.randint(1, 60)])),
    "L": lambda c: c.choice(string.ascii_uppercase),
    "X": lambda c: c.choice(string.ascii_uppercase + string.digits * 2),
    "3": lambda c: f"{c.randrange(1000):03}",
    "4": lambda c: f"{c.randrange(10000):04}",
}
