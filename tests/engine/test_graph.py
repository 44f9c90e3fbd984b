from annales.engine.graph import distances


def test_distances_are_shortest_nearest_first_and_omit_what_is_cut_off():
    links = {"a": "bc", "b": "ad", "c": "ad", "d": "bce", "e": "d", "island": ""}
    assert list(distances(links, "a").items()) == [("a", 0), ("b", 1), ("c", 1), ("d", 2), ("e", 3)]
