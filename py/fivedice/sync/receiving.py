"""Who is let in, and what comes of each event."""

from fivedice.protocol.sync import SyncAnswerEvent, SyncBrokerEvent, SyncJobEvent, SyncMessageEvent
from fivedice.sync import book, channel, devices, exchange
from fivedice.sync.book import Address, Pair
from fivedice.sync.meeting import QUIET_MS, Step
from fivedice.sync.messages import VERSION, Answer, Call, Envelope, Message, Reply

MOST_GUESTS = 8
_MOST_OWED = 4


def note_broker(step: Step, event: SyncBrokerEvent) -> None:
    meeting = step.meeting
    others = [broker for broker in meeting["brokers"] if broker != event["broker"]]
    meeting["brokers"] = [*others, event["broker"]] if event["connected"] else others
    if not event["connected"]:
        return
    # The other device may be about to be frozen, so there is no time to find out what was lost.
    meeting["called_at"] = None
    if meeting["exchange"] and not others:
        channel.send_again(meeting["exchange"]["channel"])
    if meeting["heard_at"] is None:
        meeting["heard_at"] = step.tick


def hear(step: Step, event: SyncMessageEvent, envelope: Envelope, message: Message | None) -> None:
    """The `message` is None if its version isn't ours."""
    if not (address := _address_of(step, event)):
        return
    pair = book.pair_at(step.book, address["place"])
    if pair and pair["peer"] != address["peer"]:
        pair = None
    if message is None:
        _meet_other_version(step, address, pair, envelope)
    elif message["kind"] == "reply":
        if pair and _is_for_us(step, message):
            _take_reply(step, pair, message)
    elif not pair:
        _answer_knock(step, address, message)
    elif pair["standing"] in ("ended", "ended_there"):
        _owe(step, address, message["sender"], "ended")
    else:
        _take_call(step, pair, message, event["broker"])


def _address_of(step: Step, event: SyncMessageEvent) -> Address | None:
    for line in book.lines(step.book):
        if line["topic"] == event["topic"] and line["peer"] in (None, event["sender"]):
            place, invited = book.place_in(line["topic"]), line["peer"] is None
            return {"place": place, "private_key": line["privateKey"], "peer": event["sender"], "invited": invited}
    return None


def _is_for_us(step: Step, envelope: Envelope) -> bool:
    current = step.meeting["exchange"]
    return envelope["to"] == step.meeting["token"] or bool(current and envelope["to"] == current["token"])


def _owe(step: Step, address: Address, to: str, answer: Answer | None) -> None:
    others = [each for each in step.meeting["owed"] if each["address"]["peer"] != address["peer"]]
    step.meeting["owed"] = [*others[1 - _MOST_OWED :], {"address": address, "to": to, "answer": answer}]


def _meet_other_version(step: Step, address: Address, pair: Pair | None, envelope: Envelope) -> None:
    if envelope["to"] is None:
        _owe(step, address, envelope["sender"], "other_version")
    if pair and pair is step.pair and step.called and (envelope["to"] is None or _is_for_us(step, envelope)):
        step.refuse("newer" if envelope["version"] > VERSION else "older")


def _take_reply(step: Step, pair: Pair, reply: Reply) -> None:
    answer = reply["answer"]
    if answer == "ended" and pair["standing"] in ("knocking", "paired"):
        pair["standing"] = "ended_there"
    if pair is not step.pair or step.meeting["stage"] != "open":
        return
    if answer == "ended":
        step.refuse(answer)
    elif pair["standing"] != "knocking" or answer == "other_version":
        return
    elif answer == "wait":
        step.note_heard()
    else:
        step.book["pairs"].remove(pair)
        step.refuse(answer)


def _answer_knock(step: Step, address: Address, call: Call) -> None:
    invitation, guests = book.invitation_at(step.book, address["place"]), step.meeting["guests"]
    if not invitation or invitation["used"]:
        _owe(step, address, call["sender"], "used")
    elif not book.is_recent(invitation["made"], step.now):
        _owe(step, address, call["sender"], "expired")
    elif guest := next((each for each in guests if each["address"] == address), None):
        guest["token"] = call["sender"]
        _owe(step, address, call["sender"], "declined" if guest["declined"] else "wait")
    elif step.is_inviting and len(guests) < MOST_GUESTS:
        device, digits = devices.cleaned(call["device"]), call["digits"][:4]
        guests.append(
            {"address": address, "token": call["sender"], "device": device, "digits": digits, "declined": False}
        )
        _owe(step, address, call["sender"], "wait")


def answer_guest(step: Step, event: SyncAnswerEvent) -> None:
    """The event names its guest, so that a second tap can't let in the next."""
    guest = next((each for each in step.waiting if each["address"]["peer"] == event["guest"]), None)
    invitation = guest and book.invitation_at(step.book, guest["address"]["place"])
    if not guest or not invitation:
        return
    if event["kind"] == "decline":
        guest["declined"] = True
        _owe(step, guest["address"], guest["token"], "declined")
        return
    invitation["used"] = True
    pair = book.add_pair(step.book, guest["address"], "")
    pair["moving"] = event["moving"]
    book.confirm(step.book, pair, guest["device"])
    _settle_on(step, pair)
    step.meeting["owed"] = []
    _owe(step, guest["address"], guest["token"], None)


def _settle_on(step: Step, pair: Pair) -> None:
    step.meeting["place"] = pair["place"]
    step.book["asked"] = {"place": pair["place"], "at": step.now}
    step.note_heard()


def _take_call(step: Step, pair: Pair, call: Call, broker: str) -> None:
    meeting, current = step.meeting, step.meeting["exchange"]
    if call["to"] == meeting["token"] and pair in step.called:
        device = devices.cleaned(call["device"])
        book.confirm(step.book, pair, device)
        _settle_on(step, pair)
        current, jobs = exchange.begin(meeting["token"], call["sender"], device["id"], moving=pair["moving"])
        meeting["exchange"], meeting["token"] = current, step.token
        meeting["owed"] = [each for each in meeting["owed"] if each["answer"]]
        step.jobs += jobs
    if current and pair is step.pair and call["sender"] == current["peer_token"]:
        progress = call["progress"]
        if not progress:
            current["channel"]["owes_reply"] = True
        elif call["to"] == current["token"]:
            if progress["serial"] > current["channel"]["heard"]:
                meeting["quickest"] = broker
                step.note_heard()
            step.jobs += exchange.hear(current, progress, meeting["tally"])
    # A late message of an earlier exchange must not upset one that is going well.
    elif pair in step.called and (call["to"] is None or not current or step.silence >= QUIET_MS):
        _owe(step, book.address_of(pair), call["sender"], None)


def take_outcome(step: Step, event: SyncJobEvent) -> None:
    meeting, outcome, current = step.meeting, event["outcome"], step.meeting["exchange"]
    if not current or current["token"] != event["exchange"]:
        return
    if outcome["kind"] != "finished":
        step.jobs += exchange.take_outcome(current, outcome, meeting["tally"])
    elif pair := step.pair:
        meeting["stage"], step.book["asked"] = "done", None
        pair["synced"], pair["moving"] = step.now, False
