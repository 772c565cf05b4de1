"""The `any-ingress` command."""
