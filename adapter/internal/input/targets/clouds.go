package targets

import (
	"cmp"
	"encoding/json"
	"path"
	"slices"
	"strings"

	"github.com/regohook/regohook/adapter/internal/facts"
	"github.com/regohook/regohook/adapter/internal/input/address"
	"github.com/regohook/regohook/adapter/internal/input/ambient"
)

func byDefault(name string) ambient.Value {
	return ambient.Value{Text: name, Source: ambient.FromDefault}
}

// wholeFile returns a file that holds just a name.
func wholeFile(file ambient.File) ambient.Value {
	name := strings.TrimSpace(file.Text)
	if strings.ContainsAny(name, " \n=") {
		return ambient.Value{}
	}
	return file.Value(name)
}

// terraform finds the workspace. Many teams keep an environment in a folder or a variables file instead.
func (f *finder) terraform(c *ambient.Command) facts.Target {
	stored := wholeFile(c.File(cmp.Or(c.Variable("TF_DATA_DIR").Text, ".terraform") + "/environment"))
	workspace, previous := f.selected(c, workspaceOf+c.Cwd, stored)
	folder, inProject := c.Resolver.System.Within(c.Facts.ProjectDir, c.Cwd)
	if !inProject {
		folder = path.Base(c.Cwd)
	}
	return named("terraform", cmp.Or(c.Variable("TF_WORKSPACE"), workspace, byDefault("default")),
		"previous", previous, "folder", strings.TrimPrefix(folder, "/"), "var_file", c.Flag("-var-file", "--var-file").Text)
}

func aws(c *ambient.Command) facts.Target {
	var vault ambient.Value
	for at := range c.Outward() {
		if at.Program == "aws-vault" && len(at.Operands) > 0 {
			vault = at.Argument(at.Operands[:1])
		}
	}
	profile := cmp.Or(c.Flag("--profile", "--aws-profile"), vault, c.Variable("AWS_PROFILE", "AWS_DEFAULT_PROFILE"), byDefault("default"))
	target := named("aws", profile, "bucket", bucket(c), "resource", resource(c))
	target.Host = address.Parse(cmp.Or(c.Flag("--endpoint-url"), c.Variable("AWS_ENDPOINT_URL")).Text, "https").Host
	return target
}

// bucket returns the bucket in the last operand, which is where a copy goes.
func bucket(c *ambient.Command) string {
	if last := c.Argument(c.Operands).Text; strings.HasPrefix(last, "s3://") || strings.HasPrefix(last, "gs://") {
		return address.Parse(last, "").Host
	}
	return ""
}

// resource names what a cloud command changes. Where one account holds every environment, only that name tells them apart.
func resource(c *ambient.Command) string {
	const longestName = 64
	if !slices.Contains(c.Effects, "change") {
		return ""
	}
	names := c.Values("--cluster", "--service", "--stack-name", "--function-name", "--table-name", "--environment-name",
		"--auto-scaling-group-name", "--db-instance-identifier", "--db-cluster-identifier", "--instance")
	switch words := c.Words(); c.Program {
	case "az":
		names = append(names, c.Values("--name", "-n")...)
	case "cdk", "cdktf":
		names = append(names, c.Operands...)
	case "gcloud":
		if verb := slices.IndexFunc(words, func(word string) bool {
			return slices.Contains([]string{"deploy", "update", "patch", "restart", "stop", "reset", "resize", "delete"}, word)
		}); verb >= 0 && verb+1 < len(words) {
			names = append(names, words[verb+1])
		}
	}
	return strings.Join(slices.DeleteFunc(names, func(name string) bool { return len(name) > longestName }), " ")
}

func (f *finder) google(c *ambient.Command) facts.Target {
	dir := cmp.Or(c.Variable("CLOUDSDK_CONFIG").Text, c.Home(".config/gcloud"))
	if appData := c.Variable("APPDATA").Text; appData != "" && c.Variable("CLOUDSDK_CONFIG").Text == "" {
		dir = appData + "/gcloud"
	}
	active, _ := f.selected(c, googleConfiguration, wholeFile(c.File(dir+"/active_config")))
	configuration := cmp.Or(c.Flag("--configuration"), c.Variable("CLOUDSDK_ACTIVE_CONFIG_NAME"), active).Text
	stored := c.File(dir+"/configurations/config_"+cmp.Or(configuration, "default")).Get("core", "project")
	project, previous := f.selected(c, googleProject, stored)
	if given := cmp.Or(c.Flag("--project", "--project_id"), c.Variable("CLOUDSDK_CORE_PROJECT")); given.Text != "" {
		project, previous, configuration = given, "", ""
	}
	if project.Source == ambient.FromCommand {
		configuration = ""
	}
	return named("google", project, "previous", previous, "configuration", configuration, "bucket", bucket(c), "resource", resource(c))
}

func (f *finder) azure(c *ambient.Command) facts.Target {
	file := c.File(cmp.Or(c.Variable("AZURE_CONFIG_DIR").Text, c.Home(".azure")) + "/azureProfile.json")
	if f.azureProfile.path != file.Path {
		f.azureProfile = azureProfile{path: file.Path}
		_ = json.Unmarshal([]byte(file.Text), &f.azureProfile) // a broken file names no subscription
	}
	var stored ambient.Value
	for _, entry := range f.azureProfile.Subscriptions {
		if entry.IsDefault {
			stored = file.Value(entry.Name)
		}
	}
	subscription, previous := f.selected(c, azureSubscription, stored)
	if given := c.Flag("--subscription"); given.Text != "" {
		subscription, previous = given, ""
	}
	for _, entry := range f.azureProfile.Subscriptions {
		if strings.EqualFold(entry.ID, subscription.Text) {
			subscription.Text = entry.Name
		}
	}
	return named("azure", subscription, "previous", previous, "resource_group", c.Flag("--resource-group", "-g").Text, "resource", resource(c))
}

type azureProfile struct {
	path          string
	Subscriptions []struct {
		ID, Name  string
		IsDefault bool
	}
}
