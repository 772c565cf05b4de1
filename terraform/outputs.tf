output "application" {
  description = "The juju_application resource."
  value       = juju_application.this
}

output "offer_url" {
  description = "The URL with which other models integrate, or null if nothing is offered."
  value       = one(juju_offer.this[*].url)
}

output "provides" {
  description = "The endpoints that the charm provides."
  value       = { for name in keys(local.metadata.provides) : replace(name, "-", "_") => name }
}

output "requires" {
  description = "The endpoints that the charm requires."
  value       = { for name in keys(local.metadata.requires) : replace(name, "-", "_") => name }
}
