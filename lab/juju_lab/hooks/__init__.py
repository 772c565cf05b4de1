"""The process that runs one hook through `ops.testing`, and the way to it.

Only this package reaches into the private parts of `ops`, which is why the lab pins its version.
"""
