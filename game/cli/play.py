import argparse

HELP = ""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    pass
