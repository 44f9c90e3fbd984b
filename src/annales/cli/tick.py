"""`annales campaign tick`."""


def tick() -> None:
    """Do one round: read the mail, judge what is due, and send what waits. For a scheduler."""
    from annales.channels.scheduler import do_round
    from annales.club.archive.backups import keep_backups
    from annales.club.campaigns import Campaigns
    from annales.engine.errors import RefusalError
    from annales.store.database import Database

    campaigns = Campaigns(Database.from_settings())
    keep_backups(campaigns)
    report = do_round(campaigns)
    print(f"Mails read: {report.read}")
    print(f"Campaigns: {report.woken} attended to, {report.held} waiting for the mailbox")
    print(
        f"Letters: {report.sent} sent, {report.postponed} to be tried again, "
        f"{report.dropped} outdated, {report.failed} failed"
    )
    if report.problems:
        raise RefusalError("\n".join(report.problems))
