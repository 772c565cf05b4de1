# Traefik loads no plugin whose manifest lacks one of these.
displayName: Clients' certificates
summary: Admits only clients with a certificate from one CA.
type: middleware
import: any-ingress/clients
testData: {}
