// Package forwarding finds a request's client and scheme, and sets the forwarding headers.
//
// Traefik runs it after it has chosen a router, and before that router's Middlewares. Those take
// the client from RemoteAddr and the scheme from TLS, so both fields are set here too.
//
// Traefik interprets this file, and each statement is slow. Leave the work to the standard
// library, which is compiled.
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
	hostAndPort  = regexp.MustCompile(`^(?:[\w-]+(?:\.[\w-]+)*\.?|\[[0-9A-Fa-f:.]+\])(?::([0-9]{0,5}))?$`)
	withPort     = regexp.MustCompile(`^(?:([0-9.]+):[0-9]{1,5}|\[([^\]]+)\](?::[0-9]{1,5})?)$`)
	forwarding   = regexp.MustCompile(`(?i)^x[-_](?:forwarded[-_]|real[-_]ip$)`)
	endedInFront = &tls.ConnectionState{}

	// The trusted networks and the key of each one's first address, in the order of the keys.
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
		start := key(network.IP)
		byStart[start] = network
		starts = append(starts, start)
	}
	sort.Strings(starts)
	for _, start := range starts {
		networks = append(networks, byStart[start])
	}
}

// Config is empty, but Traefik requires it.
type Config struct{}

func CreateConfig() *Config {
	return &Config{}
}

func New(_ context.Context, next http.Handler, _ *Config, _ string) (http.Handler, error) {
	return http.HandlerFunc(func(writer http.ResponseWriter, request *http.Request) {
		if prepare(request) {
			next.ServeHTTP(writer, request)
		} else {
			http.Error(writer, "Bad Request", http.StatusBadRequest)
		}
	}), nil
}

// prepare returns false if the request is malformed.
func prepare(request *http.Request) bool {
	header, host, port := request.Header, request.Host, ""
	// HTTP/1.0 needs no Host, and load balancers' probes often send none.
	if host != "" {
		parts := hostAndPort.FindStringSubmatch(host)
		if len(parts) == 0 || len(host) > maxHost {
			return false
		}
		port = parts[1]
	}

	client, _, _ := net.SplitHostPort(request.RemoteAddr)
	if len(starts) > 0 && isTrusted(net.ParseIP(client)) {
		// Traefik has joined the header's lines.
		if chain := header.Get("X-Forwarded-For"); chain != "" {
			client = clientIn(chain)
			if client == "" {
				return false
			}
			request.RemoteAddr = net.JoinHostPort(client, "0")
		}
		port = believeSchemeAndPort(request, port)
	}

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
	return true
}

// clientIn returns the last address that is not trusted, or else the first. It returns nothing if
// it meets a malformed entry on the way.
func clientIn(chain string) string {
	entries := strings.Split(chain, ",")
	var address net.IP
	for i := len(entries) - 1; i >= 0; i-- {
		entry := strings.TrimSpace(entries[i])
		if parts := withPort.FindStringSubmatch(entry); len(parts) > 0 {
			entry = parts[1] + parts[2]
		}
		address = net.ParseIP(entry)
		if len(address) == 0 {
			return ""
		}
		if !isTrusted(address) {
			break
		}
	}
	return address.String()
}

// believeSchemeAndPort applies a trusted peer's scheme, and returns its port or else hostPort.
func believeSchemeAndPort(request *http.Request, hostPort string) string {
	// Where the peer sent no port, Traefik has filled in the connection's default. That cannot be
	// told from one that the peer sent, so it gives way to the default of the peer's scheme.
	said, usual := last(request.Header["X-Forwarded-Port"]), "80"
	if request.TLS != nil {
		usual = "443"
	}
	filledIn := hostPort == "" && said == usual

	// Traefik says ws or wss for a websocket, here and in front of us.
	switch strings.ToLower(last(request.Header["X-Forwarded-Proto"])) {
	case "http", "ws":
		request.TLS = nil
	case "https", "wss":
		if request.TLS == nil {
			request.TLS = endedInFront
		}
	}

	number, err := strconv.ParseUint(said, 10, 16)
	if err != nil || number == 0 || filledIn {
		return hostPort
	}
	return strconv.FormatUint(number, 10)
}

func last(lines []string) string {
	if len(lines) == 0 {
		return ""
	}
	return lines[len(lines)-1]
}

func isTrusted(address net.IP) bool {
	after := sort.SearchStrings(starts, key(address)+"\x00")
	return after > 0 && networks[after-1].Contains(address)
}

// key orders addresses, with all of IPv4 before IPv6.
func key(address net.IP) string {
	if short := address.To4(); len(short) > 0 {
		return "4" + string([]byte(short))
	}
	return "6" + string([]byte(address))
}
