locals {
  metadata = yamldecode(file("${path.module}/../metadata.yaml"))
}

resource "juju_application" "this" {
  name        = var.app_name
  model_uuid  = var.model_uuid
  units       = var.units
  config      = var.config
  constraints = var.constraints
  resources   = var.controller_image == null ? null : { controller-image = var.controller_image }
  # The charm writes into its consumers' namespaces.
  trust = true

  charm {
    name     = var.charm_name
    channel  = var.channel
    revision = var.revision
    base     = "ubuntu@24.04"
  }
}

resource "juju_offer" "this" {
  count = length(var.offered_endpoints) > 0 ? 1 : 0

  model_uuid       = var.model_uuid
  application_name = juju_application.this.name
  endpoints        = var.offered_endpoints
}
