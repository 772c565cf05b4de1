get-urls:
  description: Return, as JSON, the URL that this unit has been given on each endpoint.
