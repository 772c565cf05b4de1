name: ca-source
summary: Offers the CA in its config, as version 1 of certificate_transfer does.
provides:
  send-ca-cert: {interface: certificate_transfer}
