options:
  routes:
    type: string
    default: "[{name: web, port: 8080}]"
    description: |
      The routes to ask for, as a YAML list of mappings with the route keys, such as
      "[{name: web, port: 8080, host: shop.example.com, path: /legacy, rewrite: /}]".
  certificate:
    type: string
    default: ""
    description: |
      A certificate and its key, in PEM, for the ports of routes with protocol https. Config is
      no secret, so use a throwaway key. When empty, the server signs its own.
