import pytest

from any_ingress.diagnose.preview import preview


@pytest.mark.parametrize(
    "text", ["no", "010", "a: b # c", "é \U0001f680 \x7f \u2028 z", "{{ 7 }}"]
)
def test_the_operators_text_stays_text(text):
    manifests = preview([], {"loadbalancer-annotations": f"note={text}"}).manifests
    (service,) = (m for m in manifests if m["kind"] == "Service" and "type" in m["spec"])
    assert service["metadata"]["annotations"]["note"] == text
