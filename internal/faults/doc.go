// Package faults runs the real binary through what a year untended brings, and
// checks that no acknowledged decision is lost. Its tests meet each fault once;
// internal/cmd/soak repeats the kills and changes at length. It needs Linux.
package faults
