"""Kubernetes: a real API server, and stand-ins for the controllers around it."""
