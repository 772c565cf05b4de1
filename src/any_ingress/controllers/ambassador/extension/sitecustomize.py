"""Python runs this as Emissary's compiler starts, since its folder is on PYTHONPATH.

If it fails, Python logs why and goes on, and the Mappings that need the extension match nothing.
"""

from any_ingress_envoy import emissary  # pyright: ignore[reportMissingImports]

emissary.install()
