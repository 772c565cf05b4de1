package forwarding

// Two steps around Traefik's compress Middleware, whose gzip library prefers zstd when a client
// accepts that, whichever encodings Traefik is given.

import (
	"net/http"
	"strings"
)

// What ends each part of a gzip stream that the compressor has flushed.
const syncMarker = "\xff\xff"

func beforeGzip(next http.Handler) http.Handler {
	return http.HandlerFunc(func(writer http.ResponseWriter, request *http.Request) {
		exchangeOf(request).past().compresses = true
		accepted := strings.ToLower(strings.Join(request.Header["Accept-Encoding"], ","))
		request.Header.Set("Accept-Encoding", strings.ReplaceAll(accepted, "zstd", "none"))
		next.ServeHTTP(writer, request)
	})
}

func afterGzip(next http.Handler) http.Handler {
	return http.HandlerFunc(func(writer http.ResponseWriter, request *http.Request) {
		request.Header.Del("Accept-Encoding")
		for _, line := range exchangeOf(request).request.Header["Accept-Encoding"] {
			request.Header.Add("Accept-Encoding", line)
		}
		next.ServeHTTP(writer, request)
	})
}

// isUnfinishedGzip says that a flush would be wasted. The compressor writes 250 bytes at a time.
func isUnfinishedGzip(x *exchange, data []byte) bool {
	return x.header.Get("Content-Encoding") == "gzip" && !strings.HasSuffix(string(data), syncMarker)
}
