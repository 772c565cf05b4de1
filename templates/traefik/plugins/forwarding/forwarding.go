// Package forwarding finds a request's client and scheme, and sets the forwarding headers. It also
// keeps the request's target as it was sent (target.go), and tries again when a pod fails (retry.go).
//
// Traefik runs it after it has chosen a router, and before that router's Middlewares. Those take
// the client from RemoteAddr and the scheme from TLS, so both fields are set here too.
//
// Traefik interprets these files, so each statement is slow and each call of our own is slower.
// Leave the work to the standard library, which is compiled.
package forwarding

import (
	"context"
	"crypto/tls"
	"net"
	"net/http"
	"os"
	"regexp"
	"sort"
	"strconv"
	"strings"
)

// A DNS name with its final dot, and a port.
const maxHost = 254 + len(":65535")

var (
	hostAndPort  = regexp.MustCompile(`^$|^(?:[\w-]+(?:\.[\w-]+)*\.?|\[[0-9A-Fa-f:.]+\])(?::([0-9]{0,5}))?$`)
	withPort     = regexp.MustCompile(`^(?:([0-9.]+):[0-9]{1,5}|\[([^\]]+)\](?::[0-9]{1,5})?)$`)
	forwarding   = regexp.MustCompile(`(?i)^x[-_](?:forwarded[-_]|real[-_]ip$)`)
	toHTTP2      = regexp.MustCompile(`(?i)(?:^|,)\s*h2c?\s*(?:,|$)`)
	endedInFront = &tls.ConnectionState{}

	// The trusted networks and the 16 bytes of each one's first address, in that address's order.
	networks []*net.IPNet
	starts   []string
)

// The CIDRs come from the environment, as Traefik would decode a Config again for each router on
// each change. The charm merges them, so none lies inside another.
func init() {
	byStart := map[string]*net.IPNet{}
	for _, cidr := range strings.Fields(os.Getenv("TRUSTED_PROXIES")) {
		_, network, err := net.ParseCIDR(cidr)
		if err != nil {
			panic(err)
		}
		start := string([]byte(network.IP.To16()))
		byStart[start] = network
		starts = append(starts, start)
	}
	sort.Strings(starts)
	for _, start := range starts {
		networks = append(networks, byStart[start])
	}
}

// Config is empty for the entry points.
type Config struct {
	// RawPath makes this the step that a route with `raw-path` names.
	RawPath bool
}

func CreateConfig() *Config {
	return &Config{}
}

func New(_ context.Context, next http.Handler, config *Config, _ string) (http.Handler, error) {
	if config.RawPath {
		return withRawPath(next), nil
	}
	return http.HandlerFunc(func(writer http.ResponseWriter, request *http.Request) {
		header, host := request.Header, request.Host
		// HTTP/1.0 needs no Host, and load balancers' probes often send none.
		parts := hostAndPort.FindStringSubmatch(host)
		if len(parts) == 0 || len(host) > maxHost {
			http.Error(writer, "Bad Request", http.StatusBadRequest)
			return
		}
		port := parts[1]

		var unusual *target
		if strings.ContainsAny(request.RequestURI, "%;") && maybeChanged.MatchString(request.RequestURI) {
			found, proceed := unusualTarget(writer, request)
			if !proceed {
				return
			}
			unusual = found
		}

		// Traefik has removed these headers unless the peer is trusted. It has then joined the
		// lines of the first, and filled in the others from the connection.
		if len(starts) > 0 {
			if chain := header["X-Forwarded-For"]; len(chain) > 0 && chain[0] != "" {
				found := clientIn(chain[0])
				if found == "" {
					http.Error(writer, "Bad Request", http.StatusBadRequest)
					return
				}
				request.RemoteAddr = net.JoinHostPort(found, "0")
			}
			port = applySchemeAndPort(request, port)
		}

		client, _, _ := net.SplitHostPort(request.RemoteAddr)
		scheme, defaultPort := "http", "80"
		if request.TLS != nil {
			scheme, defaultPort = "https", "443"
		}
		if port == "" {
			port = defaultPort
		}

		for name := range header {
			if name[0] == 'X' && forwarding.MatchString(name) {
				delete(header, name)
			}
		}
		delete(header, "Forwarded")
		// Traefik adds X-Forwarded-For last of all, from RemoteAddr.
		header["X-Real-Ip"] = []string{client}
		header["X-Forwarded-Proto"] = []string{scheme}
		header["X-Forwarded-Port"] = []string{port}
		if host != "" {
			header["X-Forwarded-Host"] = []string{host}
		}

		// Or Go would ask for gzip, and unpack the answer.
		if header.Get("Accept-Encoding") == "" && header.Get("Range") == "" && request.Method != "HEAD" {
			header["Accept-Encoding"] = []string{"identity"}
		}
		// A backend that switched to HTTP/2 would get further requests past every route and guard.
		if upgrade := header["Upgrade"]; len(upgrade) > 0 && toHTTP2.MatchString(upgrade[0]) {
			delete(header, "Upgrade")
		}
		// A rewrite adds this header, and the proxy removes those that Connection names.
		header.Add("Connection", "X-Replaced-Path")
		serveWithRetries(next, writer, request, unusual)
	}), nil
}

// clientIn returns the last address that is not trusted, or else the first. It returns nothing if
// it meets a malformed entry on the way.
func clientIn(chain string) string {
	entries := strings.Split(chain, ",")
	var address net.IP
	for i := len(entries) - 1; i >= 0; i-- {
		entry := strings.TrimSpace(entries[i])
		address = net.ParseIP(entry)
		if len(address) == 0 {
			address = net.ParseIP(withPort.ReplaceAllString(entry, "$1$2"))
			if len(address) == 0 {
				return ""
			}
		}
		after := sort.SearchStrings(starts, string([]byte(address))+"\x00")
		if after == 0 || !networks[after-1].Contains(address) {
			break
		}
	}
	return address.String()
}

// applySchemeAndPort applies the scheme in the headers, and returns their port or else hostPort.
func applySchemeAndPort(request *http.Request, hostPort string) string {
	schemes, ports := request.Header["X-Forwarded-Proto"], request.Header["X-Forwarded-Port"]
	port, filledIn := ports[len(ports)-1], hostPort
	if filledIn == "" {
		filledIn = "80"
		if request.TLS != nil {
			filledIn = "443"
		}
	}

	// Traefik says ws or wss for a websocket, here and in front of us.
	switch strings.ToLower(schemes[len(schemes)-1]) {
	case "http", "ws":
		request.TLS = nil
	case "https", "wss":
		if request.TLS == nil {
			request.TLS = endedInFront
		}
	}

	// A port that Traefik may have filled in gives way to the default of the peer's scheme.
	if port == filledIn {
		return hostPort
	}
	number, err := strconv.ParseUint(port, 10, 16)
	if err != nil || number == 0 {
		return hostPort
	}
	return strconv.FormatUint(number, 10)
}
