"""Measures each controller as any-ingress sets it up, beside the same program set up by hand."""
