// Package tbx holds what the TBX export and the importer must agree on. TBX-Basic
// has no element for some of what an entry holds, so that travels in notes.
package tbx

// Origin is the source description of an export. Only in a file that has it are
// IDs and notes taken to be ours.
const Origin = "Exported by bootstrapd."

// The notes of an exported concept. Any other is a field, as NAME, FieldSeparator
// and VALUE.
const (
	UnreviewedNote = "Not reviewed."
	// UseInsteadNote is followed by a term.
	UseInsteadNote = "Deprecated in favour of "
	FieldSeparator = ": "
)
