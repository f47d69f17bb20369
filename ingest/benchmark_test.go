package ingest

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

// BenchmarkRead shows, by equal speeds at each size, that time is in proportion to size.
func BenchmarkRead(b *testing.B) {
	manual, err := os.ReadFile("testdata/manual.md")
	must(b, err)
	for _, name := range []string{"a.txt", "a.rst", "a.md", "a.html"} {
		text := string(manual[frontMatterSize(string(manual)):])
		if name == "a.html" {
			text = strings.ReplaceAll(text, "\n\n", "\n<p>")
		}
		for _, copies := range []int{1, 160, 16_000} {
			b.Run(fmt.Sprintf("%s/%dkB", name, copies*len(text)/1000), func(b *testing.B) {
				content := []byte(strings.Repeat(text, copies))
				b.SetBytes(int64(len(content)))
				b.ReportAllocs()
				for b.Loop() {
					_, err := shared.Read(b.Context(), name, content)
					must(b, err)
				}
			})
		}
	}
}
