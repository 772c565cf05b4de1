options:
  hostname:
    type: string
    default: stable.mk8s.lxd
    description: The DNS name under which the vault is served.
  web-port:
    type: int
    default: 80
    description: The port on which the web vault listens.
  websocket-port:
    type: int
    default: 3012
    description: The port on which the notifications hub listens.
