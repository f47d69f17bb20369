package wordtable

import (
	"math/rand/v2"
	"testing"
)

// With three letters, one of them NUL, words of every length differ in just one byte.
func TestAgreesWithAMap(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	var table Table[int]
	want := map[string]int{}
	for i := range 200_000 {
		letters := make([]byte, random.IntN(15))
		for j := range letters {
			letters[j] = "\x00a\xff"[random.IntN(3)]
		}
		word := string(letters)
		value, known := want[word]
		switch got := table.Find(word); {
		case known != (got != nil), known && *got != value:
			t.Fatalf("%q: got %v, want %d, %t", word, got, value, known)
		case !known:
			want[word] = *table.Add(word, i)
		}
	}
	if table.Len() != len(want) {
		t.Errorf("%d words, want %d", table.Len(), len(want))
	}
}
