"""What the server writes to its terminal."""

import logging


def configure_logging() -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", datefmt="%Y-%m-%d %H:%M:%S")
    logging.getLogger("sullam").setLevel(logging.INFO)
