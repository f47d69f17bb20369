//go:build linux

package main

import (
	"fmt"
	"maps"
	"os"
	"slices"

	"github.com/bootstrapd/bootstrapd/internal/faults"
)

func soakKills(site *faults.Site) error {
	aimed, hit := map[string]int{}, map[string]int{}
	var done, decisions int
	err := site.Kills(*kills, func(kill faults.Kill) {
		aimed[kill.Aim]++
		if kill.Hit {
			hit[kill.Aim]++
		}
		decisions = kill.Decisions
		if done++; done%10 == 0 {
			fmt.Fprintf(os.Stderr, "%d of %d kills\n", done, *kills)
		}
	})
	if err != nil {
		return err
	}
	fmt.Println("| aimed at | kills | with that work under way |\n|---|--:|--:|")
	for _, aim := range slices.Sorted(maps.Keys(aimed)) {
		fmt.Printf("| %s | %d | %d |\n", aim, aimed[aim], hit[aim])
	}
	fmt.Printf("\nEach restart equalled a fresh build, and kept all %d acknowledged decisions.\n\n", decisions)
	return nil
}
