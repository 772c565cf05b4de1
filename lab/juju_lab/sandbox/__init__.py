"""Runs a container's programs at their own paths and ports, in namespaces, without root.

It is there for fidelity, and is no defence against the programs that it runs.
"""
