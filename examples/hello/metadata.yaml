name: hello
summary: A charm that speaks plain ingress v2, and knows nothing of any-ingress.
description: |
  Stands in for a public charm in the operator's tutorial. It cannot ask for a host, for TLS or
  for a share of the traffic. Its one page names the application.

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
    limit: 1
