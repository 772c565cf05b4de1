"""Resolved routes in, manifests out. The only user of jinja2."""
