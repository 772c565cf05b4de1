python:
  description: Run statements, and give the variable `result` as JSON.
  params:
    code: {type: string}
    count: {type: integer, default: 3}
  required: [code]
  additionalProperties: false
