# Try: any-ingress render examples/requests.yaml --controller haproxy
- model: vault
  app: bitwarden
  routes:
    - name: web
      port: 80
      host: stable.mk8s.lxd
      tls: true
    - name: hub
      port: 3012
      host: stable.mk8s.lxd
      path: /notifications/hub
      tls: true
      websocket: true
- model: shop
  app: echo
  routes:
    - name: web
      port: 8080
      host: shop.mk8s.lxd
      path: /legacy
      rewrite: /
