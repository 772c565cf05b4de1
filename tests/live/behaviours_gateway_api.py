DIFFERENCES = {
    "no-host-any-name": "A route with no host answers to an address, and not to any name.",
    "redirect-keeps-method": "The redirect is 301, so a client may turn a POST into a GET.",
    "max-body-size-streams": "With `max-body-size`, a response is held back until it is complete.",
}
