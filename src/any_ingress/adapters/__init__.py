"""The Juju side of the reconciler: relations, secrets, peer data and Pebble."""
