from annales.club.campaigns import Campaigns
from annales.club.founding import Plan


def test_a_locks_holder_reads_without_a_second_connection(database):
    campaigns = Campaigns(database)
    id = campaigns.create(Plan(by_hand=True)).id
    with campaigns.store.locked(id), database.transaction():
        assert campaigns.open(id).step == 0
        assert database.engine.pool.checkedout() == 1
