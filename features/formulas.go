package features

import "math"

// Equations are those of Fedorenko, Astrakhantsev and Turdakov (2013),
// "Automatic recognition of domain-specific terms: an experimental evaluation".

func frequency(s *statistics) float64 { return s.tf }

func words(s *statistics) float64 { return s.words }

// tfidf is equation 1 with one more document, or a corpus of one would give only zeros.
func tfidf(s *statistics) float64 { return s.tf * math.Log((s.corpusDocuments+1)/s.df) }

// tTest is equation 2.
func tTest(s *statistics) float64 {
	if s.words == 1 || s.chance >= 1 {
		return 0
	}
	return (s.tf/s.corpusWords - s.chance) / math.Sqrt(s.chance*(1-s.chance)/s.corpusWords)
}

// cValue is that of Frantzi, Ananiadou and Mima (2000). The 0.1 keeps single words above zero.
func cValue(s *statistics) float64 {
	return math.Log2(s.words+0.1) * (s.tf - s.holdersTF/max(s.holders, 1))
}

// consensus is equation 4.
func consensus(s *statistics) float64 { return s.entropy }

// domainRelevance is equation 5.
func domainRelevance(s *statistics) float64 { return s.tf / (s.tf + s.referenceTF) }

// cohesion is equation 6.
func cohesion(s *statistics) float64 { return s.words * s.tf * math.Log10(s.tf) / s.wordsTF }

// logLikelihood is Dunning's -2 log of the ratio in equation 7, made negative
// where the candidate is rarer than chance.
func logLikelihood(s *statistics) float64 {
	if s.words == 1 {
		return 0
	}
	n, first, second := s.corpusWords, s.restTF, s.headTF
	cell := func(observed, row, column float64) float64 {
		if observed <= 0 || row <= 0 || column <= 0 {
			return 0
		}
		return observed * math.Log(observed*n/(row*column))
	}
	ratio := 2 * (cell(s.tf, first, second) + cell(first-s.tf, first, n-second) +
		cell(second-s.tf, n-first, second) + cell(n-first-second+s.tf, n-first, n-second))
	if s.tf*n < first*second {
		return -ratio
	}
	return ratio
}

// relevance is equation 8.
func relevance(s *statistics) float64 { return 1 - 1/math.Log2(2+s.tf*s.df/s.referenceTF) }

// weirdness is equation 9.
func weirdness(s *statistics) float64 {
	return s.tf / s.referenceTF * (s.referenceWords / s.corpusWords)
}

// residualIDF is IDF less what a Poisson model expects (Church and Gale 1995).
func residualIDF(s *statistics) float64 {
	return math.Log2(s.corpusDocuments / s.df * -math.Expm1(-s.tf/s.corpusDocuments))
}

// comboBasic is that of Astrakhantsev (2015).
func comboBasic(s *statistics) float64 { return s.words*math.Log(s.tf) + 0.75*s.holders + 0.1*s.held }

// glossEx is that of Kozakov et al. (2004), as Zhang et al. (2008) weigh it.
// Each part is scaled to at most 1 by the most that any candidate could reach,
// so that a value does not depend on which others are measured.
func glossEx(s *statistics) float64 {
	return 0.2*s.meanLogWeirdness/-math.Log(unseenShare) + 0.8*scaledCohesion(s)
}

// termEx is that of Sclano and Velardi (2007), its parts scaled like those of glossEx.
func termEx(s *statistics) float64 {
	return (domainRelevance(s) + s.entropy/math.Log2(s.corpusDocuments+1) + scaledCohesion(s)) / 3
}

func scaledCohesion(s *statistics) float64 { return cohesion(s) / math.Log10(s.corpusWords+1) }
