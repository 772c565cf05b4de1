"""The side that faces Juju: relations, secrets, peers, Pebble, actions and integrations."""
