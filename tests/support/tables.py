"""Test cases written as a table, one `words => expected` to a line."""


def cases(table: str) -> list[tuple[str, ...]]:
    return [tuple(part.strip() for part in line.split("=>")) for line in table.strip().splitlines()]
