name: ca
summary: A CA built on the provider sides of the real certificate libraries.
provides:
  certificates: {interface: tls-certificates}
  send-ca-cert: {interface: certificate_transfer}
