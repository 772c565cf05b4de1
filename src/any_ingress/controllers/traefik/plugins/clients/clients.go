// Package clients admits only clients that have a certificate from the route's CA.
//
// The host's TLS options ask for a certificate, and Go checks that the client has its key. Trust is
// decided here, since Traefik falls back to its default options when a host's routers disagree.
package clients

import (
	"context"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/asn1"
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"sync"
	"time"
)

// Verifying costs more than the rest of a request, so a good certificate is remembered.
const remembered = time.Minute

// A header cannot hold these.
var control = regexp.MustCompile(`[\x00-\x1f\x7f]`)

type Config struct {
	// CAs is a PEM bundle.
	CAs string
	// Host is a name or a wildcard.
	Host string
	// Header tells the backend the certificate's subject.
	Header string
}

func CreateConfig() *Config {
	return &Config{}
}

type verifier struct {
	roots *x509.CertPool
	// For each good certificate's bytes, its *client.
	good *sync.Map
}

type client struct {
	subject string
	until   time.Time
}

func New(_ context.Context, next http.Handler, config *Config, _ string) (http.Handler, error) {
	v := &verifier{roots: x509.NewCertPool(), good: &sync.Map{}}
	if !v.roots.AppendCertsFromPEM([]byte(config.CAs)) {
		return nil, errors.New("there is no CA to verify clients against")
	}
	return http.HandlerFunc(func(writer http.ResponseWriter, request *http.Request) {
		state := request.TLS
		if state != nil && len(state.PeerCertificates) > 0 && covers(config.Host, state.ServerName) {
			if known := v.identify(state.PeerCertificates); known != nil {
				request.Header.Set(config.Header, known.subject)
				next.ServeHTTP(writer, request)
				return
			}
		}
		http.Error(writer, "Forbidden", http.StatusForbidden)
	}), nil
}

// covers says whether a connection was made for the host. A wildcard stands for one label.
func covers(host string, serverName string) bool {
	label, parent, _ := strings.Cut(serverName, ".")
	return strings.EqualFold(serverName, host) || label != "" && strings.EqualFold("*."+parent, host)
}

// identify returns nil for a client that is not trusted.
func (v *verifier) identify(chain []*x509.Certificate) *client {
	stored, exists := v.good.Load(string(chain[0].Raw))
	if exists {
		known := stored.(*client)
		if time.Now().Before(known.until) {
			return known
		}
	}
	return v.verify(chain)
}

func (v *verifier) verify(chain []*x509.Certificate) *client {
	leaf := chain[0]
	options := x509.VerifyOptions{
		Roots:         v.roots,
		Intermediates: x509.NewCertPool(),
		KeyUsages:     []x509.ExtKeyUsage{x509.ExtKeyUsageClientAuth},
	}
	for _, certificate := range chain[1:] {
		options.Intermediates.AddCert(certificate)
	}
	verified, err := leaf.Verify(options)
	if err != nil {
		return nil
	}
	// Not leaf.Subject, which puts the names in an order of its own.
	var names pkix.RDNSequence
	if _, err := asn1.Unmarshal(leaf.RawSubject, &names); err != nil {
		return nil
	}

	known := &client{until: time.Now().Add(remembered)}
	known.subject = control.ReplaceAllStringFunc(names.String(), func(character string) string {
		return fmt.Sprintf(`\%X`, character)
	})
	for _, certificate := range verified[0] {
		if certificate.NotAfter.Before(known.until) {
			known.until = certificate.NotAfter
		}
	}
	v.good.Store(string(leaf.Raw), known)
	return known
}
