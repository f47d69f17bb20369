//go:build linux

package main

import (
	"context"
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"
)

// procField returns a number of a file under /proc/PID, or 0 if the process has ended.
func procField(pid int, file, name string) uint64 {
	content, _ := os.ReadFile(fmt.Sprintf("/proc/%d/%s", pid, file))
	_, after, _ := strings.Cut(string(content), "\n"+name+":")
	var number uint64
	_, _ = fmt.Sscan(after, &number) // Without one it stays 0.
	return number
}

func peakMemory(pid int) uint64 { return procField(pid, "status", "VmHWM") << 10 }

// watchMemory follows a process's peak resident memory. The figure that the
// system gives at its end would count this process's, from before the exec.
func watchMemory(pid int) (stop func() uint64) {
	ctx, cancel := context.WithCancel(context.Background())
	result := make(chan uint64)
	go func() {
		var peak uint64
		for ; ctx.Err() == nil; time.Sleep(20 * time.Millisecond) {
			peak = max(peak, peakMemory(pid))
		}
		result <- peak
	}()
	return func() uint64 { cancel(); return <-result }
}

// processorTime counts in ticks of 10 ms.
func processorTime(pid int) (total time.Duration) {
	content, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	_, after, _ := strings.Cut(string(content), ") ")
	const user, system = 11, 12
	for i, field := range strings.Fields(after) {
		if ticks, _ := strconv.Atoi(field); i == user || i == system {
			total += time.Duration(ticks) * 10 * time.Millisecond
		}
	}
	return total
}
