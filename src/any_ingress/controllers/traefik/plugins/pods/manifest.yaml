# Traefik loads no plugin whose manifest lacks one of these.
displayName: Pods' certificates
summary: Verifies a backend's certificate against any of several names.
type: middleware
import: any-ingress/pods
testData: {}
