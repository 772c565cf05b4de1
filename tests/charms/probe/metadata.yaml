name: probe
summary: Logs what each hook sees, and runs the Python that a test gives it.
containers:
  box: {resource: image}
resources:
  image: {type: oci-image}
storage:
  data: {type: filesystem}
provides:
  out: {interface: probe}
requires:
  in: {interface: probe}
peers:
  peers: {interface: probe-peers}
