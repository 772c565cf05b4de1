name: companion
summary: Asks for echo to be guarded, as OAuth2 Proxy does, and takes metrics and dashboards.
provides:
  forward-auth: {interface: forward_auth}
requires:
  metrics-endpoint: {interface: prometheus_scrape}
  grafana-dashboard: {interface: grafana_dashboard}
