"""Reads and writes Kubernetes: the client, our objects, the records and events."""
