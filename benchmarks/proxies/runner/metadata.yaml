name: runner
summary: Runs the Pebble services in its config, and does nothing else.
containers:
  workload: {}
