revoke:
  description: Revoke every certificate.
get-requests:
  description: Return the signing requests, as a JSON object by host.
provide:
  description: Answer a host's request with a certificate that was signed elsewhere.
  params:
    host: {type: string}
    certificate: {type: string}
