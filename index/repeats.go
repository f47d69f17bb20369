package index

import (
	"encoding/binary"
	"math"
	"strings"

	"github.com/cespare/xxhash/v2"

	"github.com/bootstrapd/bootstrapd/ingest"
)

// A block is repeated when this many documents hold it.
const repeatedIn = 5

// A repeated block can be boilerplate when one document in this many holds it.
const boilerplateOneIn = 5

// blockPrint is a block's hash in the high 48 bits and its words in the low 16.
type blockPrint uint64

func (p blockPrint) words() int { return int(uint16(p)) }

func encodePrints(blocks []ingest.Block) []byte {
	prints := make([]byte, 0, 8*len(blocks))
	for _, block := range blocks {
		words := min(strings.Count(block.Text, " ")+1, math.MaxUint16)
		prints = binary.LittleEndian.AppendUint64(prints, xxhash.Sum64String(block.Text)<<16|uint64(words))
	}
	return prints
}

func (x *Index) loadPrints(c *content) error {
	if c.prints != nil {
		return nil
	}
	prints := []blockPrint{}
	for number := range c.parts {
		value, err := x.get(partKey(printsPrefix, c.id, number))
		if err != nil {
			return err
		}
		for ; len(value) >= 8; value = value[8:] {
			prints = append(prints, blockPrint(binary.LittleEndian.Uint64(value)))
		}
	}
	c.prints = prints
	return nil
}

// repeat is what the documents together tell of one block.
type repeat struct {
	holders, firstHolder, lastHolder int32
	// besideOwnText is set when a holder is mostly text that is not repeated.
	besideOwnText bool
}

// leftOutBlocks returns, for each of contents, the numbers of its blocks that
// are not counted. A repeated block counts in its first holder alone, so that
// many versions of one manual weigh as one. If it runs through the whole folder
// beside text of the documents' own, as a licence or a menu does, it counts in none.
func leftOutBlocks(contents []*content) [][]int32 {
	repeats := findRepeats(contents)
	leftOut := make([][]int32, len(contents))
	for i, content := range contents {
		balance := 0
		for number, block := range content.prints {
			if repeats[block] == nil {
				balance += block.words()
				continue
			}
			balance -= block.words()
			leftOut[i] = append(leftOut[i], int32(number))
		}
		for _, number := range leftOut[i] {
			found := repeats[content.prints[number]]
			found.besideOwnText = found.besideOwnText || balance > 0
		}
	}
	for i, content := range contents {
		numbers := leftOut[i][:0]
		for _, number := range leftOut[i] {
			found := repeats[content.prints[number]]
			boilerplate := found.besideOwnText && int(found.holders)*boilerplateOneIn >= len(contents)
			if boilerplate || int(found.firstHolder) != i {
				numbers = append(numbers, number)
			}
		}
		leftOut[i] = numbers
	}
	return leftOut
}

// findRepeats returns the repeated blocks. A first pass over a table of small
// counters spares the map nearly every block that stands once.
func findRepeats(contents []*content) map[blockPrint]*repeat {
	blocks := 1
	for _, content := range contents {
		blocks += len(content.prints)
	}
	sightings := make([]uint8, 2*blocks)
	bucket := func(block blockPrint) *uint8 { return &sightings[uint64(block>>32)*uint64(len(sightings))>>32] }
	for _, content := range contents {
		for _, block := range content.prints {
			if seen := bucket(block); *seen < repeatedIn {
				*seen++
			}
		}
	}
	repeats := map[blockPrint]*repeat{}
	for i, content := range contents {
		for _, block := range content.prints {
			if *bucket(block) < repeatedIn {
				continue
			}
			if found := repeats[block]; found == nil {
				repeats[block] = &repeat{holders: 1, firstHolder: int32(i), lastHolder: int32(i)}
			} else if found.lastHolder != int32(i) {
				found.holders, found.lastHolder = found.holders+1, int32(i)
			}
		}
	}
	for block, found := range repeats {
		if found.holders < repeatedIn {
			delete(repeats, block)
		}
	}
	return repeats
}
