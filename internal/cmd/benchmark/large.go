//go:build linux

package main

import (
	"errors"
	"fmt"
	"os"
	"strings"
)

func (b *bench) largeInputs() error {
	g, prose := newGenerator(b.texts), paragraphs(b.texts)
	paragraph := func(i int) string { return g.vary(prose[i%len(prose)]) + "\n\n" }
	for _, input := range []struct {
		name string
		fill func(s *site) error
	}{
		{"ten times the words", func(s *site) error {
			err := s.write(s.docs(), b.texts...)
			for round := range 9 {
				for _, t := range b.texts {
					err = errors.Join(err, s.write(s.docs(), text{fmt.Sprintf("%d/%s", round, t.path), g.vary(t.content)}))
				}
			}
			return err
		}},
		{"100,000 small files", func(s *site) (err error) {
			for i := 0; i < 100_000 && err == nil; i++ {
				err = s.write(s.docs(), text{fmt.Sprintf("%d/%d.txt", i/1000, i), paragraph(i)})
			}
			return err
		}},
		{"one file of 100 MB", func(s *site) error {
			var content strings.Builder
			for i := 0; content.Len() < 100e6; i++ {
				content.WriteString(paragraph(i))
			}
			return s.write(s.docs(), text{"large.txt", content.String()})
		}},
	} {
		s := b.newSite("large")
		if err := input.fill(s); err != nil {
			return err
		}
		built, err := s.build()
		if err != nil {
			return err
		}
		b.row(input.name, "%.1f times the first build's time for %.1f times its counted words: %v",
			b.share(built.took)/100, float64(built.counted)/float64(b.first.counted), built)
		if err := os.RemoveAll(s.folder); err != nil {
			return err
		}
	}
	return nil
}
