package deploy

import (
	"fmt"
	"html"

	"golang.org/x/text/encoding/unicode"

	"github.com/regohook/regohook/adapter/internal/setup/platform"
)

const taskName = "regohook-sync"

func scheduledTasks(machine platform.Machine) []unit {
	dir, _ := platform.Split(machine.Config)
	path := dir + taskName + ".xml"
	return []unit{{
		command: syncCommand, files: []unitFile{{path, renderTask}},
		stop:  []string{"schtasks", "/Delete", "/F", "/TN", taskName},
		start: [][]string{{"schtasks", "/Create", "/F", "/TN", taskName, "/XML", path}},
	}}
}

// renderTask runs the job as SYSTEM. Unless told otherwise, a task does not run on battery.
func renderTask(j job) ([]byte, error) {
	text := fmt.Appendf(nil, `<?xml version="1.0" encoding="UTF-16"?>
<Task version="1.2" xmlns="http://schemas.microsoft.com/windows/2004/02/mit/task">
  <Triggers>
    <TimeTrigger>
      <Repetition><Interval>PT%.0fM</Interval></Repetition>
      <StartBoundary>2020-01-01T00:00:00</StartBoundary>
    </TimeTrigger>
  </Triggers>
  <Principals>
    <Principal id="System"><UserId>S-1-5-18</UserId><RunLevel>HighestAvailable</RunLevel></Principal>
  </Principals>
  <Settings>
    <DisallowStartIfOnBatteries>false</DisallowStartIfOnBatteries>
    <StopIfGoingOnBatteries>false</StopIfGoingOnBatteries>
    <ExecutionTimeLimit>PT5M</ExecutionTimeLimit>
  </Settings>
  <Actions Context="System">
    <Exec>
      <Command>"%s"</Command>
      <Arguments>sync --scheduled --config "%s"</Arguments>
    </Exec>
  </Actions>
</Task>
`, syncInterval.Minutes(), html.EscapeString(j.argv[0]), html.EscapeString(j.settings.Path))
	return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(text)
}
