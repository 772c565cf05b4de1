package forwarding

import (
	"encoding/base64"
	"errors"
	"io"
	"net/http"
	"regexp"
	"strconv"
)

// Answer is the step that answers in place of a backend.
type Answer struct {
	Status int
	// In base64, since Traefik would take some texts for references to Secrets.
	Text string
	// For a redirect: Location is Replacement, with the groups that Pattern finds in the path.
	Pattern     string
	Replacement string
}

func newStep(next http.Handler, config *Config) (http.Handler, error) {
	if config.RawPath {
		return withRawPath(next), nil
	}
	if config.BeforeGzip {
		return beforeGzip(next), nil
	}
	if config.AfterGzip {
		return afterGzip(next), nil
	}
	if config.Retries != nil {
		return withRetries(next, config.Retries), nil
	}
	if config.Split != nil {
		return withSplit(next, config.Split)
	}
	if config.Answer != nil {
		return answering(config.Answer)
	}
	if config.Describes != nil {
		descriptions.Store(config.Describes.Ingress, config.Describes.Route)
		return next, nil
	}
	return nil, errors.New("this release has no such step")
}

func decoded(encoded string) (string, error) {
	data, err := base64.StdEncoding.DecodeString(encoded)
	return string(data), err
}

func answering(answer *Answer) (http.Handler, error) {
	text, err := decoded(answer.Text)
	if err != nil {
		return nil, err
	}
	pattern, err := regexp.Compile(answer.Pattern)
	if err != nil {
		return nil, err
	}
	return http.HandlerFunc(func(writer http.ResponseWriter, request *http.Request) {
		header := writer.Header()
		if answer.Replacement != "" {
			header.Set("Location", location(request, pattern, answer.Replacement))
		}
		if text != "" {
			header.Set("Content-Type", "text/plain; charset=utf-8")
			header.Set("X-Content-Type-Options", "nosniff")
		}
		header.Set("Content-Length", strconv.Itoa(len(text)))
		writer.WriteHeader(answer.Status)
		io.WriteString(writer, text)
	}), nil
}

func location(request *http.Request, pattern *regexp.Regexp, replacement string) string {
	path := request.URL.EscapedPath()
	address := string(pattern.ExpandString([]byte{}, replacement, path, pattern.FindStringSubmatchIndex(path)))
	if request.URL.RawQuery != "" {
		address += "?" + request.URL.RawQuery
	}
	return address
}
