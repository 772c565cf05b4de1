options:
  requests:
    type: string
    default: "{}"
    description: |
      A JSON object with an entry for each endpoint. In its strings, NUMBER stands for the
      unit's number.
  certificate:
    type: string
    default: ""
    description: The certificate and key of the HTTPS port.
