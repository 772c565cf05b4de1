"""Adds to Emissary's compiler what Envoy can do and Emissary's kinds cannot say.

It runs in Emissary's image, and takes its settings from the Module and from each Mapping.
`extension_settings.py` writes those. Only `emissary.py` imports Emissary.
"""
