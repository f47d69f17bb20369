package learner

import "github.com/bootstrapd/bootstrapd/seeds"

// exampleSet has at most one example for a row. The known ones come first.
type exampleSet struct {
	list   []Example
	places map[int]int
	known  int
}

func newExampleSet(drawn seeds.Examples, known []Example) *exampleSet {
	set := &exampleSet{places: map[int]int{}}
	for _, example := range known {
		set.add(example)
	}
	set.known = len(set.list)
	for _, row := range drawn.Positive {
		set.add(Example{Row: row, Term: true})
	}
	for _, row := range drawn.Negative {
		set.add(Example{Row: row})
	}
	return set
}

func (s *exampleSet) add(example Example) {
	if _, taken := s.places[example.Row]; !taken {
		s.places[example.Row] = len(s.list)
		s.list = append(s.list, example)
	}
}

func (s *exampleSet) count() (round Round) {
	for _, example := range s.list {
		if example.Term {
			round.Positives++
		} else {
			round.Negatives++
		}
	}
	return round
}

// grow makes positives of up to limit of the best rows that are likelier terms than not.
func (s *exampleSet) grow(best []int32, logOdds []float32, limit int) (added int) {
	for _, row := range best {
		if added == limit || logOdds[row] <= 0 {
			break
		}
		switch place, taken := s.places[int(row)]; {
		case !taken:
			s.add(Example{Row: int(row), Term: true})
			added++
		case place >= s.known && !s.list[place].Term:
			s.list[place].Term = true
			added++
		}
	}
	return added
}
