package powershell

import "strings"

// property returns a value's property. A file stands for its path, so some are the value itself.
func (t *translator) property(from string, of value, name string) value {
	result := t.unknown(from, of)
	switch {
	case of.entries != nil && of.variable != "":
		for _, entry := range of.entries {
			if strings.EqualFold(entry.name, name) {
				result = entry.value
			}
		}
	case among(name, "fullname path pspath providerpath source"), of.variable == "profile":
		result = value{words: of.words, text: of.text}
	case among(name, "parent directory directoryname"):
		result = t.compute(from, "parent", of)
	case name == "currentdirectory":
		result = word(`"$PWD"`)
	}
	if result.variable, result.command = "", ""; of.entries != nil && of.variable != "" {
		result.variable = of.variable + "." + name
	}
	return result
}

// method returns the result of a call: that of the command which does the same, if there is one.
func (t *translator) method(from, typeName string, of value, name string, args []value) value {
	if typeName == "" && among(name, "delete moveto copyto opentext openread") { // as [IO.File] has them
		typeName, name, args = "file", strings.TrimSuffix(name, "to"), append([]value{of}, args...)
		of = constant("")
	}
	if typeName == "" && name == "kill" {
		return t.output(from, t.site(from)+"Stop-Process "+of.words+effects(args))
	}
	if script := t.equivalent(from, typeName, name, args); script != "" {
		return t.output(from, of.discarded()+"\n"+t.site(from)+script)
	}
	first := constant("")
	if len(args) > 0 {
		first = args[0]
	}
	switch typeName + "." + name {
	case ".tostring", ".trim", ".trimend":
		return value{words: of.words + effects(args), text: of.text + effects(args)}
	case "path.combine", "path.join":
		return joined(args, "/")
	case "path.getfullpath":
		return first
	case "path.gettemppath":
		return word(`"$TMPDIR"/`)
	case "directory.getcurrentdirectory":
		return word(`"$PWD"`)
	case "environment.getenvironmentvariable":
		if first.constant {
			return environment(strings.ToUpper(first.literal))
		}
	case "environment.getfolderpath":
		if folder := strings.TrimPrefix(first.literal, "My"); strings.EqualFold(folder, "UserProfile") {
			return word(`"$home"`)
		} else if among(folder, "Desktop Documents Pictures Music Videos") {
			return word(`"$home"/` + folder)
		}
	}
	if !among(typeName, "math string regex guid datetime path convert int") && !among(name, harmlessMethods) &&
		!strings.HasPrefix(name, "get") && !strings.HasPrefix(name, "to") {
		t.giveUp("the method " + name + ", which may do anything")
	}
	return t.unknown(from, append(args, of)...)
}

const harmlessMethods = "add adddays addhours addminutes contains containskey endswith equals exists foreach indexof " +
	"insert lastindexof padleft padright replace split startswith substring trimstart where"

// effects returns an empty word that works values out.
func effects(values []value) string {
	if all := list(values...); !joined(values, "").constant {
		return `"$( ` + all.discarded() + `)"`
	}
	return ""
}

// equivalent returns the command that does what a .NET method does to files, programs or the network.
func (t *translator) equivalent(from, typeName, name string, args []value) string {
	if len(args) == 0 {
		return ""
	}
	first, rest := args[0].text, list(args[1:]...)
	onFile := among(typeName, "file directory filesystem")
	switch {
	case name == "downloadfile" && len(args) == 2:
		return "Invoke-WebRequest " + first + " -OutFile " + rest.text
	case name == "uploadfile" && len(args) > 1:
		return "Invoke-WebRequest " + first + " -InFile " + args[len(args)-1].text
	case strings.HasPrefix(name, "download"), strings.HasPrefix(name, "upload"), name == "getstringasync":
		return "Invoke-WebRequest " + first + " -Body:" + rest.text
	case name == "frombase64string":
		return "base64 -d <<<" + first
	case typeName == "scriptblock" && name == "create", among(name, "invokescript newscriptblock addscript"):
		return "Invoke-Expression " + first + effects(args[1:])
	case typeName == "process" && name == "start":
		return "Start-Process " + first + " " + t.compute(from, "fields", rest).words
	case typeName == "streamreader" && name == "new", onFile && (strings.HasPrefix(name, "read") || among(name, "opentext openread")):
		return "Get-Content " + first + effects(args[1:])
	case typeName == "streamwriter" && name == "new", onFile && (strings.HasPrefix(name, "write") || strings.HasPrefix(name, "append") || name == "create"):
		return "Set-Content " + first + " -Value:" + rest.text
	case !onFile:
	case name == "deletedirectory", name == "delete" && len(args) > 1 && !args[1].isFalse():
		return "Remove-Item -Recurse " + args[0].words + effects(args[1:])
	case name == "delete", name == "deletefile":
		return "Remove-Item " + args[0].words
	case name == "copy" && len(args) > 1:
		return "Copy-Item " + first + " -Destination:" + args[1].text + effects(args[2:])
	case name == "move" && len(args) > 1:
		return "Move-Item " + first + " -Destination:" + args[1].text + effects(args[2:])
	}
	return ""
}
