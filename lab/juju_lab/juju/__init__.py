"""Juju's part: models, applications, relations, secrets, and which hook runs when."""

VERSION = "3.6.14"
CONTROLLER = "lab"
USER = "admin"
