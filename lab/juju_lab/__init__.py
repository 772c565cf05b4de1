"""A local stand-in for Juju on Kubernetes, for trying and testing charms."""
