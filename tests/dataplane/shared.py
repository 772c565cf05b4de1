"""The sections of cases.yaml."""

import pathlib

import yaml

CASES = yaml.safe_load(pathlib.Path(__file__).with_name("cases.yaml").read_text())
HOSTS, CHAINS, HEADERS = CASES["hosts"], CASES["chains"], CASES["headers"]
METHODS, TARGETS, PATHS = CASES["methods"], CASES["targets"], CASES["paths"]
