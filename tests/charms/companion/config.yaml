options:
  address: {type: string, default: "", description: The URL of the service that decides.}
