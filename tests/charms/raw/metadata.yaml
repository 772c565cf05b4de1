name: legacy
summary: A consumer in the wire formats of today's charms, with the echo server behind it.
containers:
  server: {}
requires:
  app: {interface: ingress}
  ingress: {interface: ingress}
  per-unit: {interface: ingress_per_unit}
  nginx-route: {interface: nginx-route}
  traefik-route: {interface: traefik_route}
