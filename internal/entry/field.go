package entry

// Field returns the value of one of the keeper's own fields, or "".
func (e Entry) Field(name string) string {
	for _, field := range e.Fields {
		if field.Name == name {
			return field.Value
		}
	}
	return ""
}

// Forms returns the preferred form and then the variants.
func (e Entry) Forms() []string {
	forms := []string{e.Term}
	for _, variant := range e.Variants {
		forms = append(forms, variant.Text)
	}
	return forms
}
