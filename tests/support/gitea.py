"""A real Gitea on loopback, with every feature that would reach another host turned off."""

from __future__ import annotations

import configparser
import http.client
import json
import os
import pwd
import secrets
import shutil
import subprocess
import tempfile
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

from testbed import programs
from testbed.processes import eventually, held_port

_OFFLINE = {
    "server": {"HTTP_ADDR": "127.0.0.1", "OFFLINE_MODE": "true", "DISABLE_SSH": "true"},
    "security": {"INSTALL_LOCK": "true", "DISABLE_WEBHOOKS": "true"},
    "repository": {"DISABLE_MIGRATIONS": "true"},
    "mirror": {"ENABLED": "false"},
    "actions": {"ENABLED": "false"},
    "openid": {"ENABLE_OPENID_SIGNIN": "false"},
    "cron.update_checker": {"ENABLED": "false"},
}


class Gitea:
    """Use it in a `with`. It starts with no users."""

    def __init__(self) -> None:
        self._program = programs.gitea()
        self._cleanup = ExitStack()

    def __enter__(self) -> Gitea:
        try:
            self._start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self._cleanup.close()

    def add_user(self, name: str) -> None:
        account = ["--email", f"{name}@example.com", "--password", secrets.token_hex(12)]
        self._run("admin", "user", "create", "--username", name, *account, "--must-change-password=false")

    def token(self, user: str, scopes: str) -> str:
        flags = ["--username", user, "--token-name", secrets.token_hex(4), "--scopes", scopes, "--raw"]
        return self._run("admin", "user", "generate-access-token", *flags).split()[-1]

    def document(self) -> bytes:
        return self._request("GET", "/swagger.v1.json")

    def api(self, token: str, method: str, path: str, **body: Any) -> Any:
        headers = {"Authorization": f"token {token}", "Content-Type": "application/json"}
        reply = self._request(method, f"/api/v1{path}", json.dumps(body) if body else None, headers)
        return json.loads(reply or "null")

    def _start(self) -> None:
        # Not under pytest's folder, which another user cannot enter.
        folder = tempfile.TemporaryDirectory(prefix="pptalk-gitea-", ignore_cleanup_errors=True)
        self._home = Path(self._cleanup.enter_context(folder))
        self._port = self._cleanup.enter_context(held_port()).getsockname()[1]
        self.url = f"http://127.0.0.1:{self._port}"
        self._write_settings(self._choose_user())
        self._run("migrate")
        log = self._home / "web.log"
        with log.open("w") as file:
            process = subprocess.Popen(self._command("web"), stdout=file, stderr=file, **self._options)
        self._cleanup.callback(process.wait)
        self._cleanup.callback(process.kill)

        def listens() -> bool:
            assert process.poll() is None, f"Gitea stopped:\n{log.read_text()[-2000:]}"
            with closing(http.client.HTTPConnection("127.0.0.1", self._port)) as connection:
                connection.connect()
            return True

        eventually(listens, "Gitea to start", despite=(ConnectionRefusedError,))

    def _choose_user(self) -> str:
        """Gitea refuses to run as root. In root's place `nobody` runs a copy, as root's home is closed."""
        user = pwd.getpwuid(os.geteuid()) if os.geteuid() else pwd.getpwnam("nobody")
        path = os.pathsep.join([os.environ.get("PATH", os.defpath), str(Path(self._program).parent)])
        environment = {"HOME": str(self._home), "USER": user.pw_name, "PATH": path}
        self._options: dict[str, Any] = {"cwd": self._home, "env": environment}
        if os.geteuid() == 0:
            self._program = str(shutil.copy(self._program, self._home))
            self._options |= {"user": user.pw_uid, "group": user.pw_gid, "extra_groups": []}
            os.chown(self._home, user.pw_uid, user.pw_gid)
        return user.pw_name

    def _write_settings(self, user: str) -> None:
        settings = configparser.RawConfigParser()
        settings.optionxform = str  # type: ignore[method-assign, assignment]
        settings.read_dict(_OFFLINE)
        settings.read_dict(
            {
                "server": {"HTTP_PORT": self._port, "ROOT_URL": f"{self.url}/"},
                "database": {"DB_TYPE": "sqlite3", "SQLITE_TIMEOUT": 60_000},
                "indexer": {"ISSUE_INDEXER_TYPE": "db"},  # the default finds a new issue only after a while
                "log": {"LEVEL": "warn"},
            }
        )
        with (self._home / "app.ini").open("w") as file:
            file.write(f"RUN_USER = {user}\nWORK_PATH = {self._home}\n")
            settings.write(file)
        if "user" in self._options:  # it adds its own secrets to the file
            shutil.chown(file.name, self._options["user"])

    def _command(self, *arguments: str) -> list[str]:
        return [self._program, "--config", str(self._home / "app.ini"), *arguments]

    def _run(self, *arguments: str) -> str:
        done = subprocess.run(
            self._command(*arguments), capture_output=True, text=True, check=False, **self._options
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return str(done.stdout)

    def _request(
        self, method: str, path: str, body: str | None = None, headers: dict[str, str] | None = None
    ) -> bytes:
        with closing(http.client.HTTPConnection("127.0.0.1", self._port, timeout=120)) as connection:
            connection.request(method, path, body, headers or {})
            response = connection.getresponse()
            reply = response.read()
        assert response.status < 300, f"{method} {path}: {response.status} {reply!r}"
        return reply
