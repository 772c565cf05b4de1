options:
  certificate: {type: string, description: The CA's certificate in PEM.}
  key: {type: string, description: Its key in PEM.}
  mode: {type: string, default: sign, description: "What to do with a request: sign, hold or refuse."}
  trusted: {type: string, default: "[]", description: A JSON array for send-ca-cert.}
