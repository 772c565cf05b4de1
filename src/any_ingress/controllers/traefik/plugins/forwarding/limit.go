package forwarding

// Traefik's own limit on a request is part of its buffering Middleware, which also holds back every
// answer, and spools it to disk.

import (
	"context"
	"io"
	"net/http"
)

// withBodyLimit is the step of a route with `max-body-size`.
func withBodyLimit(next http.Handler, limit int64) http.Handler {
	return http.HandlerFunc(func(writer http.ResponseWriter, request *http.Request) {
		if request.ContentLength > limit {
			refuseBody(writer)
			return
		}
		if request.ContentLength < 0 {
			limitBody(request, limit)
		}
		next.ServeHTTP(writer, request)
	})
}

func refuseBody(writer http.ResponseWriter) {
	http.Error(writer, "Request Entity Too Large", http.StatusRequestEntityTooLarge)
}

// limitBody breaks off a body of unknown length at the limit. Only the last read is interpreted.
func limitBody(request *http.Request, limit int64) {
	var rest io.Reader = &excess{body: request.Body, history: exchangeOf(request).past()}
	request.Body = io.NopCloser(io.MultiReader(io.LimitReader(request.Body, limit), rest))
}

// excess reads what a body has beyond its limit, which must be nothing.
type excess struct {
	body    io.Reader
	history *history
}

func (e *excess) Read(_ []byte) (int, error) {
	count, err := io.ReadFull(e.body, make([]byte, 1))
	if count == 0 {
		return 0, err
	}
	e.history.tooLarge = true
	// For any other error, Traefik's metrics would count a 5xx against the backend.
	return 0, context.Canceled
}
