package intake

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/bootstrapd/bootstrapd/index"
)

// Compare holds the index against the folders, byte for byte, and changes
// neither. Behind lists what the next scan would mend, and wrong what it would
// miss because size and time are as they were.
func (in *Intake) Compare(ctx context.Context) (behind, wrong []string, err error) {
	unseen := map[string]index.File{}
	for _, file := range in.index.Files() {
		unseen[file.Path] = file
	}
	for _, s := range in.sources {
		listing, err := s.list(wholeFolder)
		unreadable := subtrees{s.Name: err != nil}
		if err != nil {
			behind = append(behind, fmt.Sprintf("folder %s is missing or unreadable", s.Path))
		}
		for _, folder := range listing.Unreadable {
			unreadable[s.indexPath(folder.Path)] = true
		}
		maps.DeleteFunc(unseen, func(indexPath string, _ index.File) bool { return unreadable.hold(indexPath) })

		for _, listed := range listing.Files {
			if ctx.Err() != nil {
				return nil, nil, ctx.Err()
			}
			j := s.job(listed)
			file, known := unseen[j.path]
			delete(unseen, j.path)
			content, _, err := in.reader.Load(j.file)
			switch current := in.isCurrent(j); {
			case err != nil, file.Skipped != "" && current: // Status lists these.
			case !known:
				behind = append(behind, j.path+" has not been read")
			case file.Content == index.Identify(in.reader.Fingerprint(j.file), content):
			case current:
				wrong = append(wrong, j.path+" is not what was counted, though its size and time are")
			default:
				behind = append(behind, j.path+" has changed since it was read")
			}
		}
	}
	for _, indexPath := range slices.Sorted(maps.Keys(unseen)) {
		behind = append(behind, indexPath+" is no longer in the folder")
	}
	return behind, wrong, nil
}
