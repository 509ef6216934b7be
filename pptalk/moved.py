"""Keeps released import paths working. Each gives the very module that it has become."""

from __future__ import annotations

import importlib
import sys
from collections.abc import Sequence
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType

MOVED = {
    "chatbot.caller": "chatbot.outbound.caller",
    "chatbot.lookups": "chatbot.outbound.lookups",
    "chatbot.understanding.llm_engine": "chatbot.understanding.llm.engine",
    "chatbot.understanding.llm_prompt": "chatbot.understanding.llm.prompt",
    "chatbot.understanding.pairs": "chatbot.understanding.reader.pairs",
    "chatbot.understanding.plain": "chatbot.understanding.values.plain",
    "chatbot.understanding.probes": "chatbot.understanding.reader.probes",
    "pptalk.spec.checking": "pptalk.spec.limits.checking",
    "pptalk.spec.conformance": "pptalk.spec.documents.conformance",
    "pptalk.spec.descriptions": "pptalk.spec.inference.descriptions",
    "pptalk.spec.endpoints": "pptalk.spec.operations.endpoints",
    "pptalk.spec.extensions": "pptalk.spec.documents.extensions",
    "pptalk.spec.fields": "pptalk.spec.operations.fields",
    "pptalk.spec.findings": "pptalk.spec.documents.findings",
    "pptalk.spec.grammar": "pptalk.spec.documents.grammar",
    "pptalk.spec.kinds": "pptalk.spec.inference.kinds",
    "pptalk.spec.labels": "pptalk.spec.inference.labels",
    "pptalk.spec.leaves": "pptalk.spec.operations.leaves",
    "pptalk.spec.object_repairs": "pptalk.spec.documents.object_repairs",
    "pptalk.spec.parsing": "pptalk.spec.documents.parsing",
    "pptalk.spec.patterns": "pptalk.spec.limits.patterns",
    "pptalk.spec.questions": "pptalk.spec.inference.questions",
    "pptalk.spec.reading": "pptalk.spec.operations.reading",
    "pptalk.spec.repair": "pptalk.spec.documents.repair",
    "pptalk.spec.request": "pptalk.spec.http.request",
    "pptalk.spec.schema_repairs": "pptalk.spec.documents.schema_repairs",
    "pptalk.spec.schemas": "pptalk.spec.operations.schemas",
    "pptalk.spec.swagger": "pptalk.spec.documents.swagger",
    "pptalk.spec.timing": "pptalk.spec.inference.timing",
    "pptalk.spec.validation": "pptalk.spec.documents.validation",
    "pptalk.spec.wire": "pptalk.spec.http.wire",
    "pptalk.spec.yes_or_no": "pptalk.spec.inference.yes_or_no",
    "pptalk_cli.chat_command": "pptalk_cli.commands.chat_command",
    "pptalk_cli.chat_connection": "pptalk_cli.chatting.chat_connection",
    "pptalk_cli.convert_command": "pptalk_cli.commands.convert_command",
    "pptalk_cli.demo": "pptalk_cli.samples.demo",
    "pptalk_cli.demo_assistant": "pptalk_cli.samples.demo_assistant",
    "pptalk_cli.demo_command": "pptalk_cli.commands.demo_command",
    "pptalk_cli.evaluate_assistant": "pptalk_cli.evaluating.evaluate_assistant",
    "pptalk_cli.evaluate_command": "pptalk_cli.commands.evaluate_command",
    "pptalk_cli.export_command": "pptalk_cli.commands.export_command",
    "pptalk_cli.focus_triager": "pptalk_cli.samples.focus_triager",
    "pptalk_cli.import_command": "pptalk_cli.commands.import_command",
    "pptalk_cli.logs": "pptalk_cli.serving.logs",
    "pptalk_cli.monitoring": "pptalk_cli.serving.monitoring",
    "pptalk_cli.operations_app": "pptalk_cli.serving.operations_app",
    "pptalk_cli.options": "pptalk_cli.commands.options",
    "pptalk_cli.owner_command": "pptalk_cli.commands.owner_command",
    "pptalk_cli.secret_key": "pptalk_cli.serving.secret_key",
    "pptalk_cli.serve_command": "pptalk_cli.commands.serve_command",
    "pptalk_cli.server": "pptalk_cli.serving.server",
    "pptalk_cli.shared_reader": "pptalk_cli.serving.shared_reader",
    "pptalk_cli.terminal": "pptalk_cli.chatting.terminal",
    "pptalk_cli.throwaway_platform": "pptalk_cli.evaluating.throwaway_platform",
    "pptalk_cli.triage_command": "pptalk_cli.commands.triage_command",
    "pptalk_cli.validate_command": "pptalk_cli.commands.validate_command",
    "pptalk_cli.wiring": "pptalk_cli.serving.wiring",
}


class _OldPaths(MetaPathFinder, Loader):
    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        return ModuleSpec(fullname, self) if fullname in MOVED else None

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = importlib.import_module(MOVED[module.__name__])


def keep_old_paths() -> None:
    if not any(isinstance(finder, _OldPaths) for finder in sys.meta_path):
        sys.meta_path.append(_OldPaths())
