package score

// List is a ranked list whose entries have been judged. A metric whose
// denominator is zero is 0.
type List struct {
	// Hits says of each entry, best first, whether it is a gold term.
	Hits []bool
	// Gold is the number of gold terms, listed or not.
	Gold int
}

// Top returns the list cut after k entries.
func (l List) Top(k int) List { return List{Hits: l.Hits[:min(k, len(l.Hits))], Gold: l.Gold} }

// Found is the number of gold terms in the list.
func (l List) Found() int {
	found := 0
	for _, hit := range l.Hits {
		if hit {
			found++
		}
	}
	return found
}

// Precision is the share of the list that is gold terms.
func (l List) Precision() float64 { return ratio(float64(l.Found()), len(l.Hits)) }

// PrecisionAt is the precision of the first k entries; a short list is padded with misses.
func (l List) PrecisionAt(k int) float64 { return ratio(float64(l.Top(k).Found()), k) }

// Recall is the share of the gold terms that is listed. For a list of all
// candidates it is their ceiling.
func (l List) Recall() float64 { return ratio(float64(l.Found()), l.Gold) }

// F1 is the harmonic mean of Precision and Recall.
func (l List) F1() float64 { return ratio(2*float64(l.Found()), len(l.Hits)+l.Gold) }

// AP is the average precision of as many entries as there are gold terms, with
// recall taken over all of them: a term that is no candidate counts against it.
func (l List) AP() float64 { return ratio(l.Top(l.Gold).precisionSum(), l.Gold) }

// AvP is the average precision of the whole list, with recall taken over the
// gold terms that it holds (Fedorenko et al. 2013, equation 14).
func (l List) AvP() float64 { return ratio(l.precisionSum(), l.Found()) }

// UAP is the mean of the precisions at the first k gold terms of the list, or
// at all of them if it has fewer (Zhang et al. 2008, equation 3).
func (l List) UAP(k int) float64 {
	end := 0
	for found := 0; end < len(l.Hits) && found < k; end++ {
		if l.Hits[end] {
			found++
		}
	}
	return l.Top(end).AvP()
}

// precisionSum adds up the precision at each gold term.
func (l List) precisionSum() float64 {
	sum, found := 0.0, 0
	for i, hit := range l.Hits {
		if hit {
			found++
			sum += float64(found) / float64(i+1)
		}
	}
	return sum
}

func ratio(part float64, whole int) float64 {
	if whole == 0 {
		return 0
	}
	return part / float64(whole)
}
