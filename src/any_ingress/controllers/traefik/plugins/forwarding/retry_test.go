package forwarding

import (
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"
)

// proxied serves the plugin in front of Go's proxy, on which Traefik's is built. Tries take turns
// among the pods.
func proxied(t *testing.T, pods []*httptest.Server, steps ...Config) string {
	t.Helper()
	var turn atomic.Int32
	proxy := &httputil.ReverseProxy{
		Rewrite: func(request *httputil.ProxyRequest) {
			address, _ := url.Parse(pods[int(turn.Add(1)-1)%len(pods)].URL)
			request.SetURL(address)
		},
		// Go would try again by itself on a kept connection.
		Transport:    &http.Transport{DisableKeepAlives: true},
		ErrorHandler: func(writer http.ResponseWriter, _ *http.Request, _ error) { http.Error(writer, "failed", 502) },
	}
	plugin := chain(t, proxy, steps...)
	front := httptest.NewServer(http.HandlerFunc(func(writer http.ResponseWriter, request *http.Request) {
		request.Header.Set("X-Forwarded-Proto", "http")
		request.Header.Set("X-Forwarded-Port", "80")
		plugin.ServeHTTP(writer, request)
	}))
	t.Cleanup(front.Close)
	return front.URL
}

func pod(t *testing.T, handler http.HandlerFunc) *httptest.Server {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server
}

func echoing(writer http.ResponseWriter, request *http.Request) {
	if body, err := io.ReadAll(request.Body); err == nil {
		writer.Write(body)
	}
}

func send(t *testing.T, method string, address string, body io.Reader) (int, string) {
	t.Helper()
	request, _ := http.NewRequest(method, address+"/x", body)
	answer, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer answer.Body.Close()
	text, _ := io.ReadAll(answer.Body)
	return answer.StatusCode, string(text)
}

func TestOnlyAnIdempotentRequestIsSentAgain(t *testing.T) {
	var arrivals atomic.Int32
	address := proxied(t, []*httptest.Server{pod(t, func(http.ResponseWriter, *http.Request) {
		arrivals.Add(1)
		panic(http.ErrAbortHandler)
	})})
	for sends, methods := range map[int32][]string{maxSends: shared.Methods.Idempotent, 1: shared.Methods.Other} {
		for _, method := range methods {
			arrivals.Store(0)
			if status, _ := send(t, method, address, nil); status != 502 || arrivals.Load() != sends {
				t.Errorf("%s got %d after %d sends, not %d", method, status, arrivals.Load(), sends)
			}
		}
	}
}

func TestABodyGoesWholeToAnotherPodUnlessItIsOverTheLimit(t *testing.T) {
	stopped := pod(t, echoing)
	pods := []*httptest.Server{stopped, pod(t, echoing)}
	address := proxied(t, pods, Config{MaxBodySize: 5})
	stopped.Close()
	for body, status := range map[string]int{"1234": 200, "12345": 200, "123456": 413} {
		wanted := map[int]string{200: body, 413: "Request Entity Too Large\n"}[status]
		// Go gives no length for the second.
		for _, reader := range []io.Reader{strings.NewReader(body), io.MultiReader(strings.NewReader(body))} {
			if got, text := send(t, "POST", address, reader); got != status || text != wanted {
				t.Errorf("%s as %T got %d %q", body, reader, got, text)
			}
		}
	}
}

func TestAPodsOwnErrorIsNotTriedAgain(t *testing.T) {
	failing := pod(t, func(writer http.ResponseWriter, _ *http.Request) { writer.WriteHeader(503) })
	if status, _ := send(t, "GET", proxied(t, []*httptest.Server{failing, pod(t, echoing)}), nil); status != 503 {
		t.Errorf("got %d", status)
	}
}
