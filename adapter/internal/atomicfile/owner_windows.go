package atomicfile

import (
	"io/fs"
	"os"
)

// keepOwner has nothing to do: a file takes its access list from its folder.
func keepOwner(*os.File, fs.FileInfo) {}
