package ingest

// startPage ends the block and puts what follows on a page.
func (b *builder) startPage(page int) {
	b.endBlock()
	b.page, b.pageIsEmpty = page, true
}

// turnPage moves on to the next page. Two marks with no text between them are
// taken for one break. A block that runs on is cut where its sentence ends.
func (b *builder) turnPage() {
	if !b.pageIsEmpty {
		b.page, b.pageIsEmpty = b.page+1, true
	}
}

// forgetDoubtfulPages removes the page numbers of a file that has more text than
// its pages can hold: only some programs save where their pages broke.
func (b *builder) forgetDoubtfulPages(pages int) {
	const fullestPage = 7000
	b.endBlock()
	size := 0
	for i := range b.blocks {
		size += len(b.blocks[i].Text)
	}
	if size > pages*fullestPage {
		for i := range b.blocks {
			b.blocks[i].Page = 0
		}
	}
}
