//go:build linux

package main

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/bootstrapd/bootstrapd/internal/faults"
)

const (
	// parts is how many stretches a soak is cut into. The first is its warm-up.
	parts = 5
	// allowedGrowth is how far the last stretch's peak may stand above the second's.
	allowedGrowth = 1.15
	mebibyte      = 1 << 20
)

var resources = []struct {
	name string
	of   func(faults.Usage) float64
}{
	{"resident MiB", func(u faults.Usage) float64 { return float64(u.ResidentBytes) / mebibyte }},
	{"goroutines", func(u faults.Usage) float64 { return float64(u.Goroutines) }},
	{"descriptors", func(u faults.Usage) float64 { return float64(u.Descriptors) }},
	{"store MiB", func(u faults.Usage) float64 { return float64(u.StoreBytes) / mebibyte }},
}

func soakChanges(site *faults.Site) error {
	var samples []faults.Usage
	err := site.Churn(*changes, func(usage faults.Usage) {
		if samples = append(samples, usage); usage.Changes%500 == 0 {
			fmt.Fprintf(os.Stderr, "%+v\n", usage)
		}
	})
	if err != nil {
		return err
	}
	if len(samples) < parts {
		return errors.New("too few changes to tell growth by")
	}
	return judgeGrowth(samples)
}

// judgeGrowth prints each resource's peak in each stretch, and names those that grow.
func judgeGrowth(samples []faults.Usage) error {
	stretch := func(part int) []faults.Usage { return samples[part*len(samples)/parts : (part+1)*len(samples)/parts] }
	fmt.Print("| peak, up to change |")
	for part := range parts {
		fmt.Printf(" %d |", stretch(part)[len(stretch(part))-1].Changes)
	}
	fmt.Println("\n|---|" + strings.Repeat("--:|", parts))
	var growing []error
	for _, resource := range resources {
		fmt.Printf("| %s |", resource.name)
		var peaks [parts]float64
		for part := range parts {
			for _, usage := range stretch(part) {
				peaks[part] = max(peaks[part], resource.of(usage))
			}
			fmt.Printf(" %.3g |", peaks[part])
		}
		fmt.Println()
		if warm, last := peaks[1], peaks[parts-1]; last > allowedGrowth*warm {
			growing = append(growing, fmt.Errorf("%s grew from %.3g to %.3g", resource.name, warm, last))
		}
	}
	return errors.Join(growing...)
}
