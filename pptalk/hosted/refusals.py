"""Why a hosted request was not taken."""

from __future__ import annotations

from pptalk.spec.model import Json


class HostedRefusal(Exception):
    """Nothing was kept or changed. `status` and `body` are what a service would send."""

    def __init__(self, detail: str, field: str = "", status: int = 404, **more: Json) -> None:
        super().__init__(detail)
        self.status = status
        self.body: dict[str, Json] = {"detail": detail, **({"field": field} if field else {}), **more}
