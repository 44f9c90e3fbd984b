"""Where the app is found."""

USUAL_PORT = 8273


def usual_address() -> str:
    return f"http://127.0.0.1:{USUAL_PORT}"
