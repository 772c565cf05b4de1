import datetime
import json

import ops
from charmlibs.interfaces import certificate_transfer
from charmlibs.interfaces import tls_certificates as tls


class Ca(ops.CharmBase):
    def __init__(self, framework):
        super().__init__(framework)
        self.certificates = tls.TLSCertificatesProvidesV4(self, "certificates")
        self.transfer = certificate_transfer.CertificateTransferProvides(self, "send-ca-cert")
        self.ca = tls.Certificate.from_string(self.config["certificate"])
        for event in (self.on.config_changed, self.on.certificates_relation_changed):
            framework.observe(event, self._answer)
        for event in (self.on.config_changed, self.on.send_ca_cert_relation_joined):
            framework.observe(event, self._send)
        framework.observe(self.on.revoke_action, self._on_revoke)
        framework.observe(self.on.get_requests_action, self._on_get_requests)
        framework.observe(self.on.provide_action, self._on_provide)

    def _answer(self, _):
        key = tls.PrivateKey.from_string(self.config["key"])
        for request in self.certificates.get_outstanding_certificate_requests():
            csr = request.certificate_signing_request
            if self.config["mode"] == "sign":
                self._provide(request, csr.sign(self.ca, key, datetime.timedelta(days=30)))
            elif self.config["mode"] == "refuse":
                error = tls.CertificateError(code=102, name="DOMAIN", message="not on our list")
                refusal = tls.ProviderCertificateError(request.relation_id, csr, error)
                self.certificates.set_relation_error(refusal)

    def _send(self, _):
        self.transfer.remove_all_certificates()
        self.transfer.add_certificates(set(json.loads(self.config["trusted"])))

    def _on_revoke(self, _):
        self.certificates.revoke_all_certificates()

    def _on_get_requests(self, event):
        csrs = {host: str(r.certificate_signing_request) for host, r in self._requests().items()}
        event.set_results({"requests": json.dumps(csrs)})

    def _on_provide(self, event):
        certificate = tls.Certificate.from_string(event.params["certificate"])
        self._provide(self._requests()[event.params["host"]], certificate)

    def _requests(self):
        requests = self.certificates.get_certificate_requests()
        return {min(r.certificate_signing_request.sans_dns): r for r in requests}

    def _provide(self, request, certificate):
        csr, root_first = request.certificate_signing_request, [self.ca, certificate]
        self.certificates.set_relation_certificate(
            tls.ProviderCertificate(request.relation_id, certificate, csr, self.ca, root_first)
        )


if __name__ == "__main__":
    ops.main(Ca)
