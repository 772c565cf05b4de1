same_as: traefik
