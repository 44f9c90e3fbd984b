"""Whose certificates are trusted."""

import ssl

import certifi


def context() -> ssl.SSLContext:
    """The computer's authorities and Mozilla's, since python.org's Python for a Mac has none."""
    trusted = ssl.create_default_context()
    trusted.load_verify_locations(certifi.where())
    return trusted
