# See src/any_ingress/juju/integrations/_queries.py for what each of these means.
responses: sum(rate(haproxy_frontend_http_responses_total{$ours,proxy=~"http|https"}[$window]))
errors: sum(rate(haproxy_frontend_http_responses_total{$ours,proxy=~"http|https",code="5xx"}[$window]))
connections: sum(haproxy_frontend_current_sessions{$ours,proxy=~"http|https"})
route_responses: sum by (proxy) (rate(haproxy_backend_http_responses_total{$ours}[$window]))
route_errors: sum by (proxy) (rate(haproxy_backend_http_responses_total{$ours,code="5xx"}[$window]))
# HAProxy keeps no total, only the mean of each backend's last 1024 requests.
route_seconds: avg by (proxy) (haproxy_backend_response_time_average_seconds{$ours})
route_label: proxy
