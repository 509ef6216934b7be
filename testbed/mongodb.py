"""Real mongod processes on loopback: one alone, or three as a replica set."""

import re
import secrets
import subprocess
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import pymongo
from pymongo.errors import PyMongoError

from testbed import programs
from testbed.processes import eventually, held_port

SET_NAME = "tests"
_ANNOUNCEMENT = re.compile(r'"Waiting for connections".*?"port":(\d+)\D')


class Mongod:
    """It picks its own port, and nothing connects before it has announced that. Call `close` in the end."""

    def __init__(self, folder: Path, *flags: str) -> None:
        self._program = programs.mongod()
        self._folder, self._flags, self._log = folder, flags, folder / "log"
        folder.mkdir(parents=True, exist_ok=True)
        self._port = 0
        self._held = ExitStack()
        self.start()

    def start(self) -> None:
        """Started again, it takes its earlier port."""
        command = [self._program, "--dbpath", str(self._folder), "--port", str(self._port)]
        command += ["--bind_ip", "127.0.0.1", "--nounixsocket", "--wiredTigerCacheSizeGB", "0.25"]
        command += ["--setParameter", "diagnosticDataCollectionEnabled=false", *self._flags]
        self._held.close()
        with self._log.open("w") as log:
            self._process = subprocess.Popen(command, stdout=log, stderr=log)
        self._has_announced = False

    def wait(self) -> None:
        def announced() -> re.Match[str] | None:
            assert self.running, self._log.read_text()[-2000:]
            return _ANNOUNCEMENT.search(self._log.read_text())

        if not self._has_announced:
            self._port, self._has_announced = int(eventually(announced, "mongod to start")[1]), True

    def kill(self) -> None:
        """Clients go on dialling its port, so that is held until it starts again."""
        self.close()
        self._held.enter_context(held_port(self._port))

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        self._held.close()

    @property
    def address(self) -> str:
        self.wait()
        return f"127.0.0.1:{self._port}"

    @property
    def running(self) -> bool:
        return self._process.poll() is None

    def ask(self, command: str, value: Any = 1) -> Any:
        with pymongo.MongoClient[Any](
            self.address, directConnection=True, serverSelectionTimeoutMS=1000
        ) as client:
            return client.admin.command(command, value)

    def new_uri(self) -> str:
        """Of a database that nothing has used."""
        return f"mongodb://{self.address}/test{secrets.token_hex(6)}"


class ReplicaSet:
    def __init__(self, folder: Path) -> None:
        self.members = [Mongod(folder / str(number), "--replSet", SET_NAME) for number in range(3)]

    def initiate(self) -> None:
        configuration = {
            "_id": SET_NAME,
            "members": [{"_id": n, "host": member.address} for n, member in enumerate(self.members)],
            "settings": {"electionTimeoutMillis": 2000, "heartbeatIntervalMillis": 400},
        }
        self.members[0].ask("replSetInitiate", configuration)
        self.heal()

    def primary(self) -> Mongod:
        def elected() -> Mongod | None:
            return next((m for m in self.members if m.running and m.ask("hello")["isWritablePrimary"]), None)

        return eventually(elected, "an election", despite=(PyMongoError,))

    def heal(self) -> None:
        """Restart what was killed, and wait until all three vote."""
        for member in self.members:
            if not member.running:
                member.start()

        def whole() -> bool:
            status = self.primary().ask("replSetGetStatus")
            states = sorted(member["stateStr"] for member in status["members"])
            return states == ["PRIMARY", "SECONDARY", "SECONDARY"] and status["votingMembersCount"] == 3

        eventually(whole, "all three members", despite=(PyMongoError,))

    def close(self) -> None:
        for member in self.members:
            member.close()

    def new_uri(self) -> str:
        hosts = ",".join(member.address for member in self.members)
        return f"mongodb://{hosts}/test{secrets.token_hex(6)}?replicaSet={SET_NAME}"
