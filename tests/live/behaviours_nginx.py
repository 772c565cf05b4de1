DIFFERENCES = {
    "plain-only": "A route without TLS also answers on the HTTPS port.",
}
