"""Fills in a controller's templates, and labels what they give.

A controller's folder in `templates/` has four entry points, and all of them see `provider`:

- `provider.yaml.j2`, once: what the controller needs whatever is routed.
- `site.yaml.j2`, for each host: also sees `site`, and `tls`, which says whether the Secret
  named `site.name` in `site.namespace` holds its certificate.
- `route.yaml.j2`, for each route: also sees `resolved`, with its `route`, `site` and `backend`,
  and `credentials` and `exclusions`.
- `answer.yaml.j2`, for each route that has a fixed answer: also sees `resolved`, `route`, `site`.

Objects are applied in the order written. Every value goes through `tojson`.
"""

import base64
import functools
import json
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

import yaml

from ..charm_files import CHARM_ROOT
from ..controllers import Controller
from ..model import (
    Credentials,
    Exclusion,
    Manifest,
    Provider,
    ResolvedRoute,
    Site,
    kinds,
    names,
    regex_escape,
)

if TYPE_CHECKING:
    import jinja2

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class Renderer:
    """Renders one provider's objects, and labels each with what it exists for."""

    def __init__(self, provider: Provider, controller: Controller):
        self._provider = provider
        self._controller = controller

    def definitions(self) -> list[Manifest]:
        """Render the controller's CRDs, which carry no label of ours since they outlive us."""
        return self._render("common/crds.yaml.j2", kinds=self._controller.crds)

    def provider_objects(
        self, service_type: str, annotations: dict[str, str], enforce_class: bool
    ) -> list[Manifest]:
        objects = self._render(f"{self._controller.name}/provider.yaml.j2")
        if not self._provider.foreign_class:
            objects += self._render(
                "common/load-balancer.yaml.j2", type=service_type, annotations=annotations
            )
        obeyed = self._controller.obeyed(self._provider)
        objects += self._render(
            "common/service-policy.yaml.j2",
            obeyed=obeyed.get(kinds.SERVICE),
            route_label=names.ROUTE_LABEL,
        )
        if enforce_class:
            objects += self._render(
                "common/class-policy.yaml.j2", obeyed=obeyed, route_label=names.ROUTE_LABEL
            )
        return self._own(objects, names.PROVIDER_OWNER)

    def site(self, site: Site, tls: bool) -> list[Manifest]:
        objects = self._render(f"{self._controller.name}/site.yaml.j2", site=site, tls=tls)
        return self._own(objects, site.name)

    def secret(
        self,
        site: Site,
        name: str,
        namespace: str,
        data: dict[str, str],
        source: str | None = None,
    ) -> Manifest:
        """Render a Secret for a site: a TLS one if the `source` of its certificate is given."""
        annotations = {names.SOURCE_ANNOTATION: source} if source else {}
        # Built directly, so that no key can end up in a template's or a parser's error message.
        secret = {
            "apiVersion": kinds.SECRET.api_version,
            "kind": kinds.SECRET.name,
            "metadata": {"name": name, "namespace": namespace, "annotations": annotations},
            "type": "kubernetes.io/tls" if source else "Opaque",
            "data": {key: _base64(value) for key, value in data.items()},
        }
        return self._own([secret], site.name)[0]

    def route(
        self,
        resolved: ResolvedRoute,
        credentials: Credentials | None,
        exclusions: Sequence[Exclusion] = (),
    ) -> list[Manifest]:
        context = {"resolved": resolved, "route": resolved.route, "site": resolved.site}
        if resolved.answer:
            objects = self._render(f"{self._controller.name}/answer.yaml.j2", **context)
        else:
            objects = self._render(
                f"{self._controller.name}/route.yaml.j2",
                backend=resolved.backends[0],
                credentials=credentials,
                exclusions=exclusions,
                **context,
            )
        labels = {names.ROUTE_LABEL: resolved.route.name}
        if resolved.guard_rank:
            labels[names.GUARD_LABEL] = str(resolved.guard_rank)
        return self._own(objects, resolved.owner, labels)

    def _render(self, template: str, **context: object) -> list[Manifest]:
        compiled = _environment(self._controller).get_template(template)
        text = compiled.render(provider=self._provider, **context)
        return [document for document in yaml.load_all(text, _Loader) if document]

    def _own(
        self, objects: Iterable[Manifest], owner: str, more: Mapping[str, str] | None = None
    ) -> list[Manifest]:
        labels = {
            **self._provider.labels,
            names.OWNER_LABEL: owner,
            names.FORMAT_LABEL: str(names.FORMAT),
            **(more or {}),
        }
        owned = list(objects)
        for manifest in owned:
            metadata = manifest["metadata"]
            metadata["labels"] = {**(metadata.get("labels") or {}), **labels}
            digest = names.digest(json.dumps(manifest, sort_keys=True), length=20)
            annotations = metadata.get("annotations") or {}
            metadata["annotations"] = {**annotations, names.DIGEST_ANNOTATION: digest}
        return owned


@functools.cache
def _environment(controller: Controller) -> "jinja2.Environment":
    import jinja2

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(CHARM_ROOT / "templates"),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters.update(
        tojson=_tojson, regex_escape=regex_escape, b64encode=_base64, **controller.filters()
    )
    return environment


def _tojson(value: Any) -> str:
    # Jinja's own returns markup, which would HTML-escape whatever text is joined to it.
    text = json.dumps(value, default=str, ensure_ascii=False)
    # JSON escapes a rare character as a pair of surrogates, which YAML does not read.
    return re.sub(r"[^ -~]", lambda match: f"\\U{ord(match[0]):08x}", text)


def _base64(text: str) -> str:
    return base64.b64encode(text.encode()).decode()
