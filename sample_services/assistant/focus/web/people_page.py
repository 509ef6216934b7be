"""The user's contacts and what is known of them. Waiting drafts follow every change made here."""

from __future__ import annotations

import secrets

from flask import Blueprint, g, render_template, request
from flask.typing import ResponseReturnValue
from wtforms import Form

from sample_services.assistant.focus.network import ONESELF, Contact, Fact
from sample_services.assistant.focus.service import Focus
from sample_services.assistant.focus.web.forms import ContactForm, FactForm, NewContactForm
from sample_services.assistant.focus.web.owning import own, to


def add_people(site: Blueprint, focus: Focus) -> None:
    network = focus.desk.network

    def subject(key: str) -> Contact:
        return Contact(g.user, ONESELF, "You") if key == ONESELF else own(network.contacts, key)

    def key_of(fact: Fact) -> str:
        return ONESELF if fact.about == ONESELF else Contact(g.user, fact.about, "").key

    def changed(page: str, **values: str) -> ResponseReturnValue:
        focus.bring_up_to_date(g.user)
        return to(page, **values)

    def people_page(form: NewContactForm) -> str:
        contacts = sorted(network.contacts.find(user=g.user), key=lambda contact: contact.name.casefold())
        facts: dict[str, list[Fact]] = {}
        for fact in network.facts.find(user=g.user):
            facts.setdefault(fact.about, []).append(fact)
        others = [person.name for person in focus.people.everyone() if person.id != g.user]
        return render_template(
            "focus/people.html", contacts=contacts, facts=facts, others=others, me=ONESELF, form=form
        )

    def contact_page(key: str, refused: dict[str, Form]) -> str:
        """`refused` holds the form that was sent with an error: `contact`, `new` or a fact's key."""
        about = subject(key)
        facts = network.about(g.user, about.handle)
        forms = {"contact": ContactForm(obj=about), "new": FactForm(kind="other")}
        forms |= {fact.key: FactForm(obj=fact) for fact in facts} | refused
        return render_template(
            "focus/contact.html", key=key, contact=about, facts=facts, own=key == ONESELF, forms=forms
        )

    @site.get("/people")
    def people() -> str:
        focus.bring_up_to_date(g.user)
        return people_page(NewContactForm(relationship="friend"))

    @site.post("/people")
    def add_contact() -> ResponseReturnValue:
        form = NewContactForm(request.form)
        if not form.validate():
            return people_page(form), 400
        name = form.name.data or ""
        handle = f"name:{name}"
        if form.messenger.data == "assistant":
            person = next((p for p in focus.people.everyone() if p.name.casefold() == name.casefold()), None)
            if person is None:
                form.name.errors = [
                    f"Nobody here is called {name}. Pick a name, or choose another messenger."
                ]
                return people_page(form), 404
            handle, name = f"account:{person.id}", person.name
        network.place(Contact(g.user, handle, name, form.relationship.data))
        return changed("people")

    @site.get("/people/<key>")
    def contact(key: str) -> str:
        return contact_page(key, {})

    @site.post("/people/<key>")
    def correct_contact(key: str) -> ResponseReturnValue:
        known, form = own(network.contacts, key), ContactForm(request.form)
        if not form.validate():
            return contact_page(key, {"contact": form}), 400
        network.correct(known.key, form.name.data or "", form.relationship.data)
        return changed("people")

    @site.post("/people/<key>/delete")
    def delete_contact(key: str) -> ResponseReturnValue:
        focus.desk.forget_contact(own(network.contacts, key), focus.now(g.user))
        return changed("people")

    @site.post("/people/<key>/facts")
    def add_fact(key: str) -> ResponseReturnValue:
        about, form = subject(key), FactForm(request.form)
        if not form.validate():
            return contact_page(key, {"new": form}), 400
        fact = form.filled(Fact(secrets.token_hex(12), g.user, about.handle, "other", ""))
        network.facts.create(fact.key, fact)
        return changed("contact", key=key)

    @site.post("/facts/<key>")
    def correct_fact(key: str) -> ResponseReturnValue:
        fact, form = own(network.facts, key), FactForm(request.form)
        if not form.validate():
            return contact_page(key_of(fact), {key: form}), 400
        network.facts.change(key, form.filled)
        return changed("contact", key=key_of(fact))

    @site.post("/facts/<key>/delete")
    def delete_fact(key: str) -> ResponseReturnValue:
        fact = own(network.facts, key)
        network.delete_fact(fact, focus.now(g.user))
        return changed("contact", key=key_of(fact))
