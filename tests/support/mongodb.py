"""Real mongod processes on loopback: one alone, or three as a replica set."""

import secrets
import subprocess
from pathlib import Path
from typing import Any

import pymongo
from pymongo.errors import PyMongoError

from tests.support import programs
from tests.support.processes import eventually, free_port

SET_NAME = "tests"


class Mongod:
    def __init__(self, folder: Path, *flags: str) -> None:
        self._program = programs.mongod()
        self._folder, self._flags = folder, flags
        folder.mkdir(parents=True, exist_ok=True)
        self.port = free_port()
        self.address = f"127.0.0.1:{self.port}"
        self.start()

    def start(self) -> None:
        command = [self._program, "--dbpath", str(self._folder), "--port", str(self.port)]
        command += ["--bind_ip", "127.0.0.1", "--nounixsocket", "--wiredTigerCacheSizeGB", "0.25"]
        command += ["--setParameter", "diagnosticDataCollectionEnabled=false", *self._flags]
        with (self._folder / "log").open("a") as log:
            self._process = subprocess.Popen(command, stdout=log, stderr=log)

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()

    @property
    def running(self) -> bool:
        return self._process.poll() is None

    def ask(self, command: str, value: Any = 1) -> Any:
        with pymongo.MongoClient[Any](
            self.address, directConnection=True, serverSelectionTimeoutMS=1000
        ) as client:
            return client.admin.command(command, value)

    def wait(self) -> None:
        def answers() -> Any:
            assert self.running, (self._folder / "log").read_text()[-2000:]
            return self.ask("ping")

        eventually(answers, "mongod to start", despite=(PyMongoError,))

    def new_uri(self) -> str:
        """Of a database that nothing has used."""
        return f"mongodb://{self.address}/test{secrets.token_hex(6)}"


class ReplicaSet:
    def __init__(self, folder: Path) -> None:
        self.members = [Mongod(folder / str(number), "--replSet", SET_NAME) for number in range(3)]

    def initiate(self) -> None:
        for member in self.members:
            member.wait()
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

    def kill(self) -> None:
        for member in self.members:
            member.kill()

    def new_uri(self) -> str:
        hosts = ",".join(member.address for member in self.members)
        return f"mongodb://{hosts}/test{secrets.token_hex(6)}?replicaSet={SET_NAME}"
