"""Puts the parts together. Nothing else knows which store, caller and model the apps get."""

from __future__ import annotations

import atexit
import hmac
import os
import threading
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING
from wsgiref.types import WSGIApplication

import click
from flask import Flask, Response
from werkzeug.middleware.proxy_fix import ProxyFix

from chatbot.accounts import account_app, service_app
from chatbot.accounts.audiences import Audiences, IntroducingCaller
from chatbot.accounts.member_calls import MemberCaller
from chatbot.accounts.notifications import Notifications
from chatbot.accounts.removal import forget_audience
from chatbot.accounts.sessions import Sessions
from chatbot.accounts.users import Users
from chatbot.outbound.watching import WatchedCaller
from chatbot.outbound.webhooks import WebhookPoster
from chatbot.retention import erase_conversations
from oas_converter.studio.accounts import Accounts
from oas_converter.studio.removal import forget_service
from pptalk.hosted import HostedRequests, private_page
from pptalk.hosted.replies import LINK_PREFIX
from pptalk.models.llm import Llm
from pptalk.retention.sweeper import Sweeper
from pptalk.store.contract import Record, Store
from pptalk.telling import confirming
from pptalk.telling.mail import Mail
from pptalk.telling.smtp import MailServer, sender_from
from pptalk.telling.telling import Telling
from pptalk.vault import Vault
from pptalk.web.access import Authenticate, bearer_token
from pptalk.web.app import new_app
from pptalk.web.dispatch import by_prefix
from pptalk.web.quotas import Quotas
from pptalk.web.rate_limit import Rate, RateLimit
from pptalk_cli.samples import demo_mail
from pptalk_cli.samples.demo_assistant import GUESTS, PAGES, keepers_in, new_assistant, sample_of
from pptalk_cli.samples.demo_mail import app as demo_mail_app
from pptalk_cli.samples.demo_mail.mailbox import Mailbox
from pptalk_cli.serving import operations_app
from pptalk_cli.serving.monitoring import Metrics, MonitoredCaller, monitored
from pptalk_cli.serving.preparing import Preparer
from pptalk_cli.serving.scrubbing import scrub_after_deletions
from pptalk_cli.serving.secret_key import secret_key
from pptalk_cli.settings import DEMO_OWNER, Settings
from pptalk_registry import app as registry_app
from pptalk_registry.registry import ADMIN, Registry

if TYPE_CHECKING:
    from chatbot.turn import Chatbot

DAY_SECONDS = 86400
_APART = {"registry": "/registry", "converter": "/studio"}
_DEMO_SENDER, _DEMO_OWNERS_ADDRESS = "bookings@pptalk.example", "owner@pptalk.example"


@dataclass(frozen=True, slots=True)
class Platform:
    wsgi: WSGIApplication
    store: Store  # whoever built the platform closes it
    registry: Registry
    apps: Mapping[str, Flask]  # by the prefix of their paths
    telling: Telling  # whoever starts its courier stops it, before closing the store


@dataclass(frozen=True, slots=True)
class _Parts:
    settings: Settings
    store: Store
    key: bytes
    registry: Registry
    vault: Vault
    authenticate: Authenticate
    metrics: Metrics
    llm: Llm | None
    telling: Telling
    stopped: threading.Event | None
    preparer: Preparer


def build(settings: Settings) -> Platform:
    """The apps that `settings` names, as one WSGI app with its models and catalogue loaded."""
    parts = _parts(settings)
    return _at_the_front(parts, _apps(parts, settings.apps), {})


def build_for_a_worker(settings: Settings) -> Platform:
    """With its background threads at work until the process ends. Beside a chatbot, the others are apart."""
    parts = _parts(settings, stopped := threading.Event())
    atexit.register(stopped.set)
    apart = [name for name in settings.apps if name in _APART and "chatbot" in settings.apps]
    from pptalk_cli.serving.back_office import BackOffice

    office = BackOffice(settings, Path(os.environ["PROMETHEUS_MULTIPROC_DIR"])) if apart else None
    own = _apps(parts, [name for name in settings.apps if name not in apart])
    platform = _at_the_front(parts, own, {_APART[name]: office for name in apart if office})
    platform.telling.courier.start()
    atexit.register(platform.telling.courier.stop)
    sweeper = new_sweeper(platform.store)
    sweeper.start()
    atexit.register(sweeper.stop)
    return platform


def build_back_office(settings: Settings) -> Platform:
    parts = _parts(settings, threading.Event())
    apps = _apps(parts, [name for name in settings.apps if name in _APART])
    atexit.register(parts.telling.courier.stop)
    wsgi = by_prefix({"": new_app(__name__, static_folder=None), **apps})
    return Platform(wsgi, parts.store, parts.registry, apps, parts.telling)


def _parts(settings: Settings, stopped: threading.Event | None = None) -> _Parts:
    """`stopped` is for a server, whose workers follow the registry in the background."""
    store = settings.open_store()
    key = secret_key(settings, store)
    vault = Vault(store, key)
    preparer = Preparer(store, has_model=stopped is not None and "chatbot" in settings.apps)
    registry = new_registry(store, vault, preparer.service if stopped else None)
    authenticate, telling = _authenticator(settings, store), new_telling(settings, store, key)
    return _Parts(
        settings, store, key, registry, vault, authenticate, Metrics(), _llm(), telling, stopped, preparer
    )


def _apps(parts: _Parts, names: Iterable[str]) -> dict[str, Flask]:
    builders = {"chatbot": _chatbot_apps, "registry": _registry_apps, "converter": _converter_apps}
    apps = {prefix: app for name in names for prefix, app in builders[name](parts).items()}
    if parts.settings.serves_links:
        apps |= _linked_apps(parts)
    _limit_rate(set(apps.values()), parts)
    scrub_after_deletions(set(apps.values()), parts.store)
    return apps


def _at_the_front(parts: _Parts, apps: Mapping[str, Flask], apart: Mapping[str, WSGIApplication]) -> Platform:
    operations = operations_app.create_app(parts.store, parts.metrics, parts.authenticate)
    everything = {"": operations, **apps, **dict.fromkeys(operations_app.ROUTES, operations)}
    wsgi = monitored(by_prefix({**everything, **apart}), parts.metrics)
    if trusted := parts.settings.proxies:
        wsgi = ProxyFix(wsgi, x_for=trusted, x_proto=1, x_host=1)
    return Platform(wsgi, parts.store, parts.registry, everything, parts.telling)


def new_sweeper(store: Store) -> Sweeper:
    return Sweeper(store, erase_conversations)


def new_telling(settings: Settings, store: Store, key: bytes) -> Telling:
    mail, accounts = None, Accounts(store)

    def account_address(owner_id: str) -> str:
        if settings.keeps_mail and owner_id == DEMO_OWNER:
            return _DEMO_OWNERS_ADDRESS
        return owner.email if (owner := accounts.by_id(owner_id)) else ""

    if settings.keeps_mail:
        mail = Mail(sender_from(settings.mail_from or _DEMO_SENDER), Mailbox(store).send)
    elif settings.smtp_url and settings.serves_links:
        mail = Mail(sender_from(settings.mail_from), MailServer.parse(settings.smtp_url).send)
    return Telling(
        store,
        key,
        WebhookPoster(settings.allow_hosts),
        mail=mail,
        public_url=settings.public_url,
        account_address=account_address,
    )


def new_registry(store: Store, vault: Vault, prepare: Callable[[Record], None] | None = None) -> Registry:
    def forget(service_id: str) -> None:
        forget_service(store, vault, service_id)
        forget_audience(store, service_id)

    return Registry(store, on_delete=forget, secrets_of=vault.secrets, prepare=prepare)


def new_chatbot(
    settings: Settings,
    store: Store,
    vault: Vault,
    metrics: Metrics,
    llm: Llm | None,
    hosted: HostedRequests | None = None,
) -> Chatbot:
    # Imported here, so that a registry or a converter on its own never loads the model's libraries.
    from chatbot.outbound.caller import HttpCaller
    from chatbot.turn import Chatbot
    from pptalk.models.encoder import Encoder
    from pptalk_cli.serving.shared_reader import SharedReader

    caller = HttpCaller(
        store, vault, allow_hosts=settings.allow_hosts, timeout=settings.call_timeout, hosted=hosted
    )
    watched = WatchedCaller(MonitoredCaller(caller, metrics), store, vault)
    chatbot = Chatbot(
        store,
        SharedReader(Encoder.load(), metrics.model_seconds.inc),
        MemberCaller(IntroducingCaller(watched, Audiences(store)), store, vault),
        llm=llm,
        conversation_ttl=settings.conversation_days * DAY_SECONDS,
        call_timeout=settings.call_timeout,
    )
    chatbot.warm_up()
    return chatbot


def _chatbot_apps(parts: _Parts) -> dict[str, Flask]:
    from chatbot.app import create_app
    from chatbot.pausing import paused_business
    from pptalk.models.encoder import EncoderUnavailable

    try:
        chatbot = new_chatbot(
            parts.settings, parts.store, parts.vault, parts.metrics, parts.llm, parts.telling.hosted
        )
    except EncoderUnavailable as error:
        raise click.ClickException(str(error)) from error
    if parts.stopped:
        threading.Thread(target=chatbot.keep_up, args=(parts.stopped,), daemon=True).start()
    store, authenticate, origin = parts.store, parts.authenticate, parts.settings.samples_origin
    sessions, sign_up = Sessions(Users(store), GUESTS if origin else ()), parts.settings.chat_sign_up
    assistant = new_assistant(store, parts.key, origin, parts.llm) if origin else None
    keepers = keepers_in(assistant) if assistant else {}
    apps = {
        "": create_app(
            chatbot,
            current_user=sessions.current_id,
            notifications=Notifications(store).take,
            paused=partial(paused_business, store),
            pages=PAGES if assistant else None,
        ),
        account_app.PREFIX: account_app.create_app(
            store, sessions, authenticate, sign_up=sign_up, vault=parts.vault, keepers=keepers
        ),
        service_app.PREFIX: service_app.create_app(store, authenticate),
    }
    if assistant:
        # On the chat's own port too, where its pages get the user's cookie.
        sample = sample_of(assistant, parts.key)
        apps[sample.prefix] = sample.app
    return apps


def _linked_apps(parts: _Parts) -> dict[str, Flask]:
    apps = {LINK_PREFIX: private_page.create_app(parts.store, parts.telling.hosted)}
    if parts.telling.has_mail:
        apps[confirming.PREFIX] = confirming.create_app(parts.telling.owners)
    if parts.settings.keeps_mail:
        apps[demo_mail.PREFIX] = demo_mail_app.create_app(Mailbox(parts.store))
    return apps


def _registry_apps(parts: _Parts) -> dict[str, Flask]:
    return {"/registry": registry_app.create_app(parts.registry, parts.authenticate)}


def _converter_apps(parts: _Parts) -> dict[str, Flask]:
    from oas_converter.app import create_app
    from oas_converter.studio import account_api
    from oas_converter.studio import app as studio
    from oas_converter.studio.context import EXTENSION
    from oas_converter.studio.settings import Settings as StudioSettings

    is_demo = parts.settings.samples_origin is not None
    settings = StudioSettings(
        parts.settings.sign_up,
        demo_owner=DEMO_OWNER if is_demo else None,
        mail_page=demo_mail.PREFIX if parts.settings.keeps_mail else "",
    )
    pages = studio.create_app(
        parts.store,
        parts.registry,
        parts.vault,
        parts.telling,
        secret_key=parts.key,
        llm=parts.llm,
        settings=settings,
        prepare_preview=parts.preparer.preview,
    )
    return {
        studio.PREFIX: pages,
        "/studio/api": create_app(parts.authenticate, llm=parts.llm),
        account_api.PREFIX: account_api.create_app(pages.extensions[EXTENSION], parts.authenticate),
    }


def _llm() -> Llm | None:
    try:
        llm = Llm.from_environment()
    except ValueError as error:
        raise click.ClickException(str(error)) from error
    if llm:
        llm.warm_up()
    return llm


def _authenticator(settings: Settings, store: Store) -> Authenticate:
    accounts = Accounts(store)
    return lambda token: ADMIN if _is_admin_token(token, settings) else accounts.authenticate(token)


def _is_admin_token(token: str, settings: Settings) -> bool:
    known = (settings.admin_token or "").strip()
    return bool(known) and hmac.compare_digest(token.encode(errors="replace"), known.encode())


def _limit_rate(apps: Iterable[Flask], parts: _Parts) -> None:
    rate = Rate.parse(parts.settings.rate_limit)
    if rate is None:
        return
    limit, check_quotas = RateLimit(parts.store, rate, parts.key), Quotas(parts.store, rate, parts.key)

    def limit_all_but_the_admin() -> Response | None:
        if _is_admin_token(bearer_token(), parts.settings):
            return None
        if (refusal := limit()) is None:
            check_quotas()
        return refusal

    for app in apps:
        # First in line, so that a request counts even when another check turns it away.
        app.before_request_funcs.setdefault(None, []).insert(0, limit_all_but_the_admin)
