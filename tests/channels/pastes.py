"""Runs as people copy them, on Wednesday 6 January 2027, in a turn that opened on Monday the 4th.

Ann Lee plays Pontus, Bob Müller Asia, Dave King Bithynia and Dave Orr Cappadocia. Each run has the
orders that it must give, once its chats are said to be private.
"""

GANGRA, HOLD = {"pontus": "Gangra"}, {"asia": None}
BOTH = GANGRA | HOLD

RUNS = {
    "gmail": (
        """Skip to content
Using Gmail with screen readers
3 of 412
[Annales] Turn 1: orders are open
Inbox

Uma Pire <umpire@example.org>
Mon, Jan 4, 9:15\u202fAM (2 days ago)
to bcc: Ann, bcc: Bob

Orders please. For example:
march to Amisus

Ann Lee
Tue, Jan 5, 7:02\u202fPM (1 day ago)
to me

Hi Uma,

Off to Gangra with the whole army.

Ann

On Mon, 4 Jan 2027 at 09:15, Uma Pire <umpire@example.org> wrote:
Orders please. For example:
march to Amisus

Bob Müller
Attachments
8:41\u202fPM (19 minutes ago)
to me

I'll sit tight this turn.

One attachment
 • Scanned by Gmail
ReplyForward
Add reaction""",
        BOTH,
    ),
    "gmail, folded": (
        """Ann Lee
Tue 5 Jan, 19:02 (1 day ago)
march to Gangra On Mon, 4 Jan 2027 at 09:15, Uma Pire <umpire@example.org> wrote: hold

Bob Muller <bob@example.org>
20:41 (19 minutes ago)
to me

hold""",
        BOTH,
    ),
    "gmail, for printing": (
        """Gmail\tUma Pire <umpire@example.org>
Turn 1
2 messages
Ann Lee <ann@example.org>\tTue, Jan 5, 2027 at 7:02 PM
To: Uma Pire <umpire@example.org>
march to Gangra
[Quoted text hidden]
Bob Müller <bob@example.org>\tWed, Jan 6, 2027 at 8:41 AM
To: Uma Pire <umpire@example.org>
hold
[Quoted text hidden]""",
        BOTH,
    ),
    "outlook, newest first": (
        """From:\tMüller, Bob <bob@example.org>
Sent:\t06 January 2027 08:41
To:\tUma Pire
Subject:\tRE: [Annales] Turn 1

Hold please.

From: Uma Pire <umpire@example.org>
Sent: 04 January 2027 09:15
To: Bob Müller <bob@example.org>
Subject: [Annales] Turn 1

march to Sardis

From:\tAnn Lee
Sent:\tTuesday, January 5, 2027 9:30 PM
To:\tUma Pire
Subject:\tRE: Turn 1

Changed my mind: march to Gangra.

From:\tAnn Lee
Sent:\tTuesday, January 5, 2027 7:02 PM
To:\tUma Pire
Subject:\tRE: Turn 1

march to Amisus""",
        BOTH,
    ),
    "outlook, quoting a rival": (
        """From: Ann Lee <ann@example.org>
Sent: 05 January 2027 21:30
To: umpire@example.org
Subject: RE: a deal

march to Gangra

________________________________
From: Bob Müller <bob@example.org>
Sent: 05 January 2027 18:00
To: Ann Lee <ann@example.org>
Subject: a deal

I will hold.""",
        GANGRA,
    ),
    "outlook on the web": (
        """AL
Ann Lee<ann@example.org>
\u200bTo:\u200b You
Tue 05/01/2027 19:02
march to Gangra
Reply
Forward
BM
Bob Müller<bob@example.org>
To: You
Wed 06/01/2027 08:41
hold""",
        BOTH,
    ),
    "outlook in german": (
        """Von: Bob Müller <bob@example.org>
Gesendet: Dienstag, 5. Januar 2027 19:02
An: Uma Pire <umpire@example.org>
Betreff: AW: Turn 1

hold

Von: Ann Lee <ann@example.org>
Gesendet: Sonntag, 27. Dezember 2026 10:00
An: Uma Pire <umpire@example.org>
Betreff: Hallo

march to Gangra""",
        HOLD,
    ),
    "apple mail": (
        """From: Ann Lee <ann@example.org>
Subject: Re: Turn 1
Date: 5 January 2027 at 19:02:11 GMT
To: Uma Pire <umpire@example.org>

march to Gangra

Sent from my iPhone

> On 4 Jan 2027, at 09:15, Uma Pire <umpire@example.org> wrote:
>
> From: Bob Müller <bob@example.org>
> hold

From: Bob <bob@example.org>
Subject: orders
Date: January 6, 2027 at 8:41:00 AM GMT+1
To: umpire@example.org

hold""",
        BOTH,
    ),
    "forwarded by the umpire": (
        """---------- Forwarded message ---------
From: Ann Lee <ann@example.org>
Date: Wed, 6 Jan 2027 at 19:02
Subject: Re: Turn 1
To: <umpire@example.org>


march to Gangra

Begin forwarded message:

From: Bob Müller <bob@example.org>
Date: 5 January 2027 at 08:41:00 GMT
To: umpire@example.org
Subject: orders

hold""",
        BOTH,
    ),
    "forwarded by a player": (
        """Ann Lee
Wed, Jan 6, 7:02 PM
to me

march to Gangra

---------- Forwarded message ---------
From: Bob Müller <bob@example.org>
Date: Tue, Jan 5, 2027 at 8:41 AM
Subject: psst
To: <ann.at.work@example.com>

hold""",
        GANGRA,
    ),
    "a reply to all": (
        """Ann Lee
Wed, Jan 6, 7:02 PM
to me, Bob, Dave

I march to Gangra, tremble!""",
        {},
    ),
    "thunderbird": (
        """Subject: Re: Turn 1
From: Ann Lee <ann@example.org>
Date: 05/01/2027, 19:02
To: umpire@example.org

march to Gangra
Subject: orders
From: Bob Müller <bob@example.org>
Date: 06/01/2027, 08:41
To: umpire@example.org

hold""",
        BOTH,
    ),
    "whatsapp on ios, exported": (
        """[20/12/2026, 10:00:03] Ann Lee: \u200eMessages and calls are end-to-end encrypted.
[20/12/2026, 10:00:09] Ann Lee: march to Amisus
[05/01/2027, 19:00:00] Me: Do you hold?
[05/01/2027, 19:02:11] Ann Lee: No
march to Gangra \u200e<This message was edited>
\u200e[05/01/2027, 19:03:00] Ann Lee: \u200eimage omitted""",
        GANGRA,
    ),
    "whatsapp on android, american": (
        """12/28/26, 9:00\u202fAM - Messages and calls are end-to-end encrypted. Tap to learn more.
12/28/26, 9:01\u202fAM - Ann: march to Amisus
1/5/27, 7:02\u202fPM - Ann: march to Gangra
1/6/27, 12:05\u202fAM - Bob: hold
1/6/27, 12:06\u202fAM - Bob: <Media omitted>""",
        BOTH,
    ),
    "whatsapp, german": (
        "03.01.27, 19:02 - Ann Lee: march to Gangra\n06.01.27, 08:41 - Bob Müller: hold",
        HOLD,
    ),
    "whatsapp, spanish": (
        "5/1/2027, 7:02 p. m. - Ann Lee: march to Gangra\n6/1/2027, 8:41 a. m. - Bob: hold",
        BOTH,
    ),
    "whatsapp, finnish": (
        "[5.1.2027 klo 19.02.11] Ann Lee: march to Gangra\n6.1.2027 klo 8.41 - Bob: hold",
        BOTH,
    ),
    "whatsapp, dutch": ("05-01-2027 19:02 - Ann Lee: march to Gangra", GANGRA),
    "whatsapp, year first": ("2027-01-05, 7:02 p.m. - ~ Ann 🐘: march to Gangra", GANGRA),
    "whatsapp, several selected": (
        "[05/01, 19:02] Ann Lee: march to Gangra\n[30/12, 8:41] Bob Müller: hold",
        GANGRA,
    ),
    "whatsapp, selected, month first": (
        "[1/5, 7:02 PM] Ann Lee: march to Gangra\n[1/2, 8:41 AM] Bob Müller: hold",
        GANGRA,
    ),
    "whatsapp on the web": (
        "[7:02 pm, 05/01/2027] Ann Lee: march to Gangra\n[8:41 am, 06/01/2027] Bob M: hold",
        BOTH,
    ),
    "a group's export": (
        """01/01/2027, 09:00 - Ann Lee created group "Mithridates"
05/01/2027, 19:02 - Ann Lee: march to Gangra
05/01/2027, 19:03 - Bob: hold""",
        {},
    ),
    "discord": (
        """annlee — 28/12/2026 10:00
march to Amisus
annlee — Yesterday at 19:02
evening all
march to Gangra (edited)
Bob
 —\x20
Today at 8:41 AM
hold""",
        BOTH,
    ),
    "discord, times alone": ("Pontus — 19:02\nmarch to Gangra\nAsia — 8:41 PM\nhold", BOTH),
    "telegram on a computer": (
        """Ann Lee, [05.01.2027 19:02]
march to Gangra

Bob Müller, [1/6/27 8:41 AM]
hold

Dave King, [06.01.2027 09:00]
[Forwarded from Ann Lee]
hold""",
        BOTH,
    ),
    "telegram on a mac": (
        "Ann, [5 Jan 2027 at 19:02:11]:\nmarch to Gangra\n\nBob, [6. Jan 2027, 08:41:00]:\nhold",
        BOTH,
    ),
    "telegram on a phone": ("Ann Lee:\nmarch to Gangra\n\n> Bob Müller:\nhold", BOTH),
    "signal": (
        "[2027-01-05, 19:00] Me: hold?\n[2027-01-05, 19:02] Ann: march to Gangra",
        GANGRA,
    ),
    "signal, in blocks": (
        """Conversation: Ann Lee (+447700900123)

From: You
Type: outgoing
Sent: Tue, 5 Jan 2027 19:00:00 +0000

hold

From: Ann Lee (+447700900123)
Type: incoming
Sent: Tue, 5 Jan 2027 19:02:11 +0000
Received: Tue, 5 Jan 2027 19:02:12 +0000

march to Gangra""",
        GANGRA,
    ),
    "names and colons": (
        "ann: Hello!\nOrders: march to Gangra\nAsia: hold\nDave: hold\nZed: march to Amisus",
        BOTH,
    ),
    "names under a title": ("From club night\n\nAnn: march to Gangra\nBob: hold", BOTH),
    "a seat with its player": ("Pontus (Ann): march to Gangra\nASIA: hold", BOTH),
    "a route that looks like a heading": (
        "From: Ann Lee\nSubject: orders\n\nmarch to Gangra\nFrom: Sinope\nTo: Gangra",
        GANGRA,
    ),
    "a namesake": ("[05/01/2027, 19:02] Ann Smith: march to Gangra", {}),
}
