options:
  ca: {type: string, default: "", description: One certificate in PEM.}
