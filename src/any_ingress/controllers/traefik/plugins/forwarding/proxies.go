package forwarding

// Middlewares take the client from RemoteAddr and the scheme from TLS, so what a trusted proxy says
// goes in those two fields as well as in the headers.

import (
	"crypto/tls"
	"net"
	"net/http"
	"os"
	"sort"
	"strconv"
	"strings"
)

var (
	chainEntry   = pattern("FORWARDED_FOR_ENTRY_PATTERN")
	endedInFront = &tls.ConnectionState{}

	// The trusted networks and the 16 bytes of each one's first address, in that address's order.
	networks []*net.IPNet
	starts   []string

	behindProxies bool
)

// The charm merges the CIDRs, so none lies inside another.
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
	behindProxies = len(starts) > 0
	for _, start := range starts {
		networks = append(networks, byStart[start])
	}
}

// believeProxy finds the client and the scheme, and returns false if the client is malformed.
//
// Traefik has removed the forwarding headers unless the peer is trusted. It has then joined the
// lines of X-Forwarded-For, and filled in the others from the connection.
func believeProxy(request *http.Request) bool {
	header := request.Header
	client, _, _ := net.SplitHostPort(request.RemoteAddr)
	header["X-Real-Ip"] = []string{client}
	if chain := header["X-Forwarded-For"]; len(chain) > 0 && chain[0] != "" {
		client = clientIn(chain[0])
		if client == "" {
			return false
		}
		request.RemoteAddr = net.JoinHostPort(client, "0")
		header["X-Real-Ip"] = []string{client}
	}

	_, hostPort, _ := net.SplitHostPort(request.Host)
	port := applySchemeAndPort(request, hostPort)
	scheme, defaultPort := "http", "80"
	if request.TLS != nil {
		scheme, defaultPort = "https", "443"
	}
	if port == "" {
		port = defaultPort
	}
	header["X-Forwarded-Proto"] = []string{scheme}
	header["X-Forwarded-Port"] = []string{port}
	delete(header, "X-Forwarded-Host")
	if request.Host != "" {
		header["X-Forwarded-Host"] = []string{request.Host}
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
		address = net.ParseIP(entry)
		if len(address) == 0 {
			address = net.ParseIP(chainEntry.ReplaceAllString(entry, "$1$2$3"))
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
