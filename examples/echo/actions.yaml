get-routes:
  description: Show the provider's answer for each route, and the CAs to trust, both in JSON.
  additionalProperties: false
