package inline

import "strings"

// function is a library call whose first argument says what it does.
type function struct {
	languages string
	// names has spaces between. "os.remove" needs that owner, ".rmtree" takes any but a /pattern/, and "exec" none.
	names string
	// needs is text that the code must hold, for names that are common elsewhere.
	needs                 string
	kind                  Kind
	recursive, overwrites bool
	// literalOnly is true of a name that may be another library's, so that an unknown argument says nothing.
	literalOnly bool
	// onOwner is true of a method whose subject comes before the dot.
	onOwner bool
	// program is the command line tool whose subcommand the argument names.
	program string
}

var functions = []function{
	{languages: "python", needs: "subprocess", kind: Shell,
		names: "subprocess.run subprocess.call .check_call .check_output .Popen .getoutput .getstatusoutput " +
			".create_subprocess_shell .create_subprocess_exec"},
	{languages: "python", needs: "subprocess", kind: Shell, literalOnly: true, names: ".run .call"},
	{languages: "python", kind: Shell, names: ".system .popen pty.spawn .execl .execlp .execv .execvp"},
	{languages: "javascript", needs: "child_process", kind: Shell,
		names: "exec ).exec child_process.exec .spawn .execFile"},
	{languages: "javascript", needs: "child_process", kind: Shell, literalOnly: true, names: ".exec"},
	{languages: "javascript", kind: Shell, names: ".execSync .spawnSync .execFileSync Bun.spawn execa execaSync shell.exec"},
	{languages: "ruby perl php awk r tcl", kind: Shell,
		names: "system system2 Kernel.system exec Kernel.exec spawn Process.spawn .popen .popen3 .capture2 .capture2e .capture3 shell_exec passthru proc_open readpipe"},
	{languages: "php", kind: Shell, program: "artisan", names: "Artisan.call Artisan.queue"},
	{languages: "python", needs: "call_command", kind: Shell, program: "django-admin", names: ".call_command"},
	{languages: "lua", kind: Shell, names: "os.execute io.popen"},
	{languages: "applescript", kind: Shell, names: "script"},

	{languages: "python javascript ruby php", kind: Query,
		names: ".execute .executescript .exec_driver_sql .query .raw .statement .unprepared .$executeRawUnsafe .$queryRawUnsafe db.exec db.run .prepare"},

	{languages: "python", kind: Eval, names: "exec eval"},
	{languages: "javascript", kind: Eval, names: "eval Function .runInThisContext .runInNewContext"},
	{languages: "ruby perl php", kind: Eval, names: "eval instance_eval"},

	{languages: "python javascript ruby perl", kind: Delete, recursive: true,
		names: ".rmtree .remove_tree .rm_rf .rm_r .remove_dir .remove_entry .remove_entry_secure .removeSync .emptyDirSync rimraf .rimrafSync rimraf.sync"},
	{languages: "javascript", needs: "fs-extra", kind: Delete, recursive: true, names: "fs.remove fse.remove .emptyDir"},
	{languages: "python", kind: Delete, names: "os.remove os.unlink os.rmdir os.removedirs"},
	{languages: "python", needs: "pathlib", kind: Delete, onOwner: true, names: ".unlink .rmdir"},
	{languages: "javascript", kind: Delete, names: ".rm .rmSync .rmdir .rmdirSync .unlink .unlinkSync Deno.remove"},
	{languages: "ruby perl php r lua", kind: Delete, names: "File.delete .unlink .rmdir FileUtils.rm FileUtils.rm_f os.remove"},

	{languages: "python javascript ruby", kind: enters, names: "os.chdir process.chdir Dir.chdir"},
	{languages: "python javascript ruby", kind: moves, names: "shutil.move os.rename .renameSync FileUtils.mv"},

	{languages: "python ruby perl lua", kind: opens, names: "open io.open codecs.open File.open File.new"},
	{languages: "php javascript", kind: opens, names: "fopen .openSync"},
	{languages: "python", needs: "pathlib", kind: Read, onOwner: true, names: ".read_text .read_bytes"},
	{languages: "python", needs: "pathlib", kind: Write, overwrites: true, onOwner: true, names: ".write_text .write_bytes"},
	{languages: "python javascript ruby php", kind: Read,
		names: "shutil.copy shutil.copy2 shutil.copyfile .readFile .readFileSync .createReadStream .readTextFile .readTextFileSync .copyFileSync " +
			"File.read File.readlines File.binread IO.read IO.readlines file_get_contents readfile"},
	{languages: "javascript ruby php", kind: Write, overwrites: true, names: ".writeFile .writeFileSync .writeTextFile Bun.write File.write IO.write"},
	{languages: "javascript ruby php", kind: Write, names: ".appendFile .appendFileSync .createWriteStream file_put_contents"},
	{languages: "python javascript php", kind: Chmod, names: "os.chmod os.chown .chmodSync .chownSync"},

	{languages: "python javascript ruby", kind: Fetch,
		names: ".urlopen .urlretrieve requests.get requests.post requests.put httpx.get httpx.post fetch http.get https.get axios.get axios.post URI.open " +
			"requests.delete requests.request httpx.delete httpx.request axios.delete axios axios.request"},
	{languages: "python javascript ruby php", kind: Fetch, literalOnly: true, names: ".delete .post .request .Request"},
}

func (f function) matches(owner, name string) bool {
	if !strings.Contains(f.names, name) {
		return false
	}
	for candidate := range strings.FieldsSeq(f.names) {
		wanted, method, dotted := strings.Cut(candidate, ".")
		if !dotted && candidate == name && owner == "" || dotted && method == name && (wanted == "" && owner != "/" || wanted == owner) {
			return true
		}
	}
	return false
}
