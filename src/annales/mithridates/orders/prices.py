"""What a thing costs in morale, which a house rule may make nothing."""


def price(morale: int) -> str:
    return f"for {morale} morale" if morale else "at no cost"
