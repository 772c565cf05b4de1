name: bitwarden
summary: The ingress that Bitwarden needs, in front of a stand-in workload.
description: |
  Asks for one host with TLS: / goes to the web vault, and the websocket /notifications/hub to a
  second port. The workload is an echo server that stands in for Bitwarden and stores nothing.

assumes:
  - juju >= 3.6
  - k8s-api

containers:
  server:
    resource: server-image

resources:
  server-image:
    type: oci-image
    description: Any image with python3.
    upstream-source: python:3.12-slim

requires:
  ingress:
    interface: ingress
    optional: false
    description: One provider, or two during a swap.
