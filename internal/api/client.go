package api

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
)

// Client calls the API. A refusal is returned as an *Error.
type Client struct {
	http    *http.Client
	release func() error
}

// NewInProcessClient returns a client of handler. Closing it calls release.
func NewInProcessClient(handler http.Handler, release func() error) *Client {
	listener := newPipeListener()
	server := &http.Server{Handler: handler}
	go func() { _ = server.Serve(listener) }() // Ends with ErrServerClosed.
	return NewClient(listener.dial, func() error {
		return errors.Join(server.Shutdown(context.Background()), release())
	})
}

// NewClient returns a client of the daemon that dial reaches. Closing it calls release.
func NewClient(dial func(context.Context) (net.Conn, error), release func() error) *Client {
	transport := &http.Transport{
		DialContext: func(ctx context.Context, _, _ string) (net.Conn, error) { return dial(ctx) },
	}
	return &Client{http: &http.Client{Transport: transport}, release: release}
}

// Close lets go of the connection or the store.
func (c *Client) Close() error {
	c.http.CloseIdleConnections()
	return c.release()
}

// send returns the body of a successful answer, for the caller to close. The
// path follows Prefix and is escaped already.
func (c *Client) send(ctx context.Context, method, path string, query url.Values, body io.Reader) (io.ReadCloser, error) {
	request, err := http.NewRequestWithContext(ctx, method, "http://bootstrapd"+Prefix+path, body)
	if err != nil {
		return nil, err
	}
	request.URL.RawQuery = query.Encode()
	response, err := c.http.Do(request)
	if ctx.Err() != nil && err != nil {
		return nil, ctx.Err()
	}
	if err != nil {
		return nil, fmt.Errorf("the daemon did not answer: %w", errors.Unwrap(err))
	}
	if response.StatusCode < http.StatusBadRequest {
		return response.Body, nil
	}
	defer response.Body.Close()
	refusal := &Error{Status: response.StatusCode, Message: response.Status}
	_ = json.NewDecoder(response.Body).Decode(refusal) // Without a body the status line will do.
	return nil, refusal
}

// fetch returns an answer that is a file.
func (c *Client) fetch(ctx context.Context, path string, query url.Values) ([]byte, error) {
	body, err := c.send(ctx, http.MethodGet, path, query, nil)
	if err != nil {
		return nil, err
	}
	defer body.Close()
	return io.ReadAll(body)
}

// call sends body as it is and decodes the JSON answer.
func call[Answer any](ctx context.Context, c *Client, method, path string, query url.Values, body io.Reader) (Answer, error) {
	var answer Answer
	response, err := c.send(ctx, method, path, query, body)
	if err != nil {
		return answer, err
	}
	defer response.Close()
	if err := json.NewDecoder(response).Decode(&answer); err != nil {
		return answer, fmt.Errorf("reading the daemon's answer: %w", err)
	}
	return answer, nil
}

func get[Answer any](ctx context.Context, c *Client, path string, query url.Values) (Answer, error) {
	return call[Answer](ctx, c, http.MethodGet, path, query, nil)
}

// post sends request as JSON.
func post[Answer, Request any](ctx context.Context, c *Client, path string, request Request) (Answer, error) {
	body, err := json.Marshal(request)
	if err != nil {
		var none Answer
		return none, err
	}
	return call[Answer](ctx, c, http.MethodPost, path, nil, bytes.NewReader(body))
}
