name: echo
summary: Shows what a request looks like when it has passed through ingress.
description: |
  Asks for the routes in its config, listens on their ports, echoes websockets and answers any
  other request with a description of it, in JSON.

assumes:
  - juju >= 3.6
  - k8s-api

containers:
  server:
    resource: server-image

resources:
  server-image:
    type: oci-image
    description: Any image with python3. HTTP/2 also needs the h2 package.
    upstream-source: python:3.12-slim

requires:
  ingress:
    interface: ingress
    optional: false
    description: One provider, or two during a swap.
