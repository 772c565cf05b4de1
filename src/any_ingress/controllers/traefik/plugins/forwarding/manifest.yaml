# Traefik loads no plugin whose manifest lacks one of these.
displayName: Forwarding headers
summary: Finds a request's client and scheme, and sets the forwarding headers.
type: middleware
import: any-ingress/forwarding
testData: {}
