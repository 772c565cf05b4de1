# See src/any_ingress/juju/integrations/_queries.py for what each of these means.
responses: sum(rate(traefik_entrypoint_requests_total{$ours,entrypoint=~"web|websecure"}[$window]))
errors: sum(rate(traefik_entrypoint_requests_total{$ours,entrypoint=~"web|websecure",code=~"5.."}[$window]))
connections: sum(traefik_open_connections{$ours,entrypoint=~"web|websecure"})
route_responses: sum by (service) (rate(traefik_service_requests_total{$ours}[$window]))
route_errors: sum by (service) (rate(traefik_service_requests_total{$ours,code=~"5.."}[$window]))
route_seconds: >-
  sum by (service) (rate(traefik_service_request_duration_seconds_sum{$ours,protocol!="websocket"}[$window]))
  / sum by (service) (rate(traefik_service_request_duration_seconds_count{$ours,protocol!="websocket"}[$window]))
route_label: service
