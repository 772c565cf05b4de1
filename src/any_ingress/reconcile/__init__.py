"""The reconcile, which `run` shows from end to end, and its stages. It knows nothing of Juju."""
