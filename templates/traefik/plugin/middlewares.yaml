# Traefik reads this file before any object, so these are there whatever the cluster holds.
http:
  middlewares:
    forwarding:
      plugin:
        forwarding: {}
    forbidden:
      ipAllowList:
        # No connection comes from the broadcast address.
        sourceRange: [255.255.255.255/32]
