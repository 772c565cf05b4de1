"""Ingress for Juju on Kubernetes, whichever controller serves it."""
