"""Finds the namespace that a consumer's objects go in. The model in a databag is only a claim."""

from ..model import Consumer, Problem, Provider, RequestedRoute
from ..settings import Settings
from .references import References
from .refusals import RefusedError


def tenancy(
    consumer: Consumer,
    requested: RequestedRoute,
    settings: Settings,
    provider: Provider,
    references: References,
) -> tuple[str, str]:
    """Return the namespace for a route's objects, and the tenant that it counts against."""
    model = requested.model
    home = references.home(consumer, model, settings.verify_models)
    if home:
        return home, model

    namespace = references.namespace(model, consumer.uuid)
    if namespace and namespace.terminating:
        raise _unverified(f"namespace {model} is being deleted")
    if consumer.by_operator and namespace:
        raise _unverified(
            f"this entry of exposed is for an earlier model {model}: "
            f"remove it, or give it model-uuid: {namespace.uuid}"
        )
    if consumer.by_operator:
        raise _unverified(f"there is no namespace for model {model}")
    if consumer.was_verified and consumer.uuid:
        # Juju keeps the relation of a model that was destroyed by force. Its pods' addresses
        # will be given to others, so it must not pass for a model outside the cluster.
        number = consumer.key.rpartition("-")[2]
        raise _unverified(f"its model has been destroyed: run juju remove-relation {number}")
    if consumer.uuid is None and (namespace or settings.verify_models):
        raise _unverified("Juju gave no UUID for this model, and verify-models is on")
    if namespace:
        # Even with allow-external: the name would bring that model's rights with it.
        raise _unverified(
            f"namespace {model} is not this relation's model's, and verify-models is on; "
            "allow-external serves only models that have no namesake in the cluster"
        )
    if not settings.allow_external:
        raise _unverified(
            f"model {model} has no namespace in the provider's cluster, and allow-external is off"
        )
    return provider.namespace, f"external:{consumer.uuid or model}"


def check_external(requested: RequestedRoute) -> None:
    """Refuse what an application outside the cluster cannot have."""
    route = requested.route
    if route.tls_secret or route.basic_auth_secret or route.client_ca_secret:
        message = "an application outside the cluster has no Secrets to name"
        raise RefusedError(Problem("invalid", message))
    if not (requested.addresses or route.redirect_to):
        raise RefusedError(Problem("no-backend", "no unit has reported a usable address"))


def _unverified(message: str) -> RefusedError:
    return RefusedError(Problem("unverified", message, "operator"))
