DIFFERENCES = {
    "max-body-size-streams": "With `max-body-size`, a response is held back until it is complete.",
}
