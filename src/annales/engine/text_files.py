"""A user's text file, in whichever encoding his program saved it."""

from math import inf


def decoded(content: bytes) -> str | None:
    from charset_normalizer import from_bytes

    # The first of the encodings that fits. The sample is one letter and no threshold applies, since
    # the library otherwise judges a table as prose, and reads some UTF-8 as Windows text.
    encodings = ["utf_8", "utf_16", "cp1252"]
    text = from_bytes(content, steps=1, chunk_size=1, threshold=inf, cp_isolation=encodings).best()
    return None if text is None else str(text)
