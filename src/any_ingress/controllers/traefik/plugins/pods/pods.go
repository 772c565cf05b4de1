// Package pods verifies a backend's certificate against any of several names, where a
// ServersTransport takes only one.
//
// The route's transport must speak HTTP/1.1, and verify nothing itself. Go then reports each
// connection before it writes the request, and this plugin closes one that it does not trust.
package pods

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptrace"
	"os"
	"sync"
	"time"
)

// Verifying costs more than the rest of a request, so a good certificate is remembered.
const remembered = time.Minute

type Config struct {
	// CAs is a PEM bundle.
	CAs   string
	Names []string
}

func CreateConfig() *Config {
	return &Config{}
}

type verifier struct {
	roots *x509.CertPool
	names []string
	// For each good certificate's bytes, when to verify it again.
	good *sync.Map
}

func New(_ context.Context, next http.Handler, config *Config, name string) (http.Handler, error) {
	v := &verifier{roots: x509.NewCertPool(), names: config.Names, good: &sync.Map{}}
	if !v.roots.AppendCertsFromPEM([]byte(config.CAs)) {
		return nil, errors.New("there is no CA to verify the pods against")
	}
	return http.HandlerFunc(func(writer http.ResponseWriter, request *http.Request) {
		// A new one each time, since Go adds the earlier hooks to it.
		trace := &httptrace.ClientTrace{GotConn: func(info httptrace.GotConnInfo) {
			err := v.verify(info)
			if err != nil {
				info.Conn.Close()
				fmt.Fprintf(os.Stderr, "%s: %s: %v\n", name, info.Conn.RemoteAddr(), err)
			}
		}}
		// In place, since the forwarding plugin has yet to put this request's target back.
		*request = *request.WithContext(httptrace.WithClientTrace(request.Context(), trace))
		next.ServeHTTP(writer, request)
	}), nil
}

func (v *verifier) verify(info httptrace.GotConnInfo) error {
	connection, isTLS := info.Conn.(*tls.Conn)
	if !isTLS {
		return errors.New("the connection has no TLS")
	}
	chain := connection.ConnectionState().PeerCertificates
	if len(chain) == 0 {
		return errors.New("the pod sent no certificate")
	}
	leaf := chain[0]
	until, known := v.good.Load(string(leaf.Raw))
	if known && time.Now().Before(until.(time.Time)) {
		return nil
	}

	intermediates := x509.NewCertPool()
	for _, certificate := range chain[1:] {
		intermediates.AddCert(certificate)
	}
	_, err := leaf.Verify(x509.VerifyOptions{Roots: v.roots, Intermediates: intermediates})
	if err != nil {
		return err
	}
	for _, name := range v.names {
		if leaf.VerifyHostname(name) == nil {
			v.good.Store(string(leaf.Raw), time.Now().Add(remembered))
			return nil
		}
	}
	return fmt.Errorf("the certificate is for %v, and not for %s or a pod of it", leaf.DNSNames, v.names[0])
}
