package ingest_test

import (
	"context"
	"fmt"
	"log"

	"github.com/bootstrapd/bootstrapd/ingest"
)

func ExampleReader_Read() {
	reader, err := ingest.NewReader(ingest.ReadOptions{})
	if err != nil {
		log.Fatal(err)
	}
	source := "# Tide mill\n\n    not prose\n\nThe *sluice gate*\nshuts.\n"
	document, err := reader.Read(context.Background(), "mill.md", []byte(source))
	if err != nil {
		log.Fatal(err)
	}
	defer reader.Close()
	for _, block := range document.Blocks {
		fmt.Println(block.Position(0).Line, block.Text)
	}
	// Output:
	// 1 Tide mill
	// 5 The sluice gate shuts.
}
