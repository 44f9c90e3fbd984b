"""`annales owner`."""


def owner() -> None:
    """Print the private link of a hosted server's owner."""
    from annales.engine.errors import RefusalError
    from annales.web.address import public_address
    from annales.web.owner_token import owner_token

    if not (public := public_address()):
        raise RefusalError(
            "Only a hosted server has an owner's link, and ANNALES_PUBLIC_URL is not set. "
            "Run this with the same settings as the server."
        )
    print(f"{public}/owner#{owner_token()}")
