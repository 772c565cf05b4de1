"""What a hook costs, against the number of consumers. Run with `tox -e bench`."""
