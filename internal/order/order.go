// Package order sorts the rows of a column of scores.
package order

import "math"

// Descending returns the rows from the highest value to the lowest, equal ones
// in the order of their rows. It is a radix sort, since a ranking sorts a dozen
// long columns.
func Descending(values []float32) []int32 {
	const digitBits, digits = 11, 3
	const mask = 1<<digitBits - 1
	// An item is a value's sort key above its row.
	items, spare := make([]uint64, len(values)), make([]uint64, len(values))
	var starts [digits][1 << digitBits]int32
	for row, value := range values {
		key := sortKey(value)
		items[row] = uint64(key)<<32 | uint64(row)
		for digit := range starts {
			starts[digit][key>>(digit*digitBits)&mask]++
		}
	}
	for digit := range starts {
		next := &starts[digit]
		var total int32
		for i, count := range next {
			next[i], total = total, total+count
		}
		for _, item := range items {
			place := &next[item>>(32+digit*digitBits)&mask]
			spare[*place] = item
			*place++
		}
		items, spare = spare, items
	}
	rows := make([]int32, len(items))
	for i, item := range items {
		rows[i] = int32(uint32(item))
	}
	return rows
}

// sortKey maps higher values to lower keys.
func sortKey(value float32) uint32 {
	if value < 0 {
		return math.Float32bits(value)
	}
	const sign = 1 << 31
	return ^math.Float32bits(value) &^ sign // so the two zeros are one
}
