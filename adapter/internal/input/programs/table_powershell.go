package programs

import "strings"

const (
	commonParameters = "-ErrorAction|-WarningAction|-Encoding|-Filter|-Include|-Exclude|-Credential= -Force|-Confirm|-Verbose -WhatIf:inert "
	recurseParameter = "-Recurse:recursive "
	namedPath        = "-Path -LiteralPath -FilePath"
)

// windowsPrograms are PowerShell's cmdlets and the commands of cmd.exe.
var windowsPrograms = []program{
	{names: "pwsh powershell", operands: "script params", language: "powershell", traits: cmdlet,
		flags: "-c|-Command=words -f|-File=script -e|-ec|-EncodedCommand=encoded -ep|-ExecutionPolicy|-w|-WindowStyle= -wd|-WorkingDirectory=dir -NoProfile|-NonInteractive|-NoLogo"},
	{names: "cmd", flags: "/c|/k=words", language: "cmd", traits: slashFlags},
	{names: "wsl", flags: "-d|-u|--distribution|--user|--cd= -e|--exec=command", operands: "words"},
	{names: "Invoke-Expression", flags: "-Command=code", operands: "code", language: "powershell", traits: cmdlet},
	{names: "Start-Process", flags: "-FilePath=command -Verb|-WindowStyle|-WorkingDirectory=", operands: "command", traits: cmdlet},

	{names: "Get-Content Import-Csv Import-Clixml Get-FileHash Format-Hex", operands: "read...", traits: cmdlet,
		flags: commonParameters + "-Path|-LiteralPath=read -TotalCount|-Head|-Tail|-First|-Last|-Delimiter|-Algorithm= -Raw"},
	{names: "Select-String", flags: commonParameters + "-Path|-LiteralPath=read -Pattern|-Context=", operands: "text read...", traits: cmdlet,
		modes: []mode{{when: "-Pattern", operands: "read..."}}},
	{names: "Get-ChildItem", flags: commonParameters + recurseParameter + "-Path|-LiteralPath=list -Depth=", operands: "list", traits: cmdlet | Here | Lists},
	{names: "Get-Item Test-Path Resolve-Path Get-Acl", flags: commonParameters + "-Path|-LiteralPath=list -PathType=", operands: "list...", traits: cmdlet | Lists},
	{names: "Set-Content Add-Content Clear-Content Out-File Tee-Object Export-Csv New-Item", operands: "write", traits: cmdlet,
		flags: commonParameters + "-Path|-LiteralPath|-FilePath|-Name=write -Value|-ItemType|-InputObject|-Target= -Append", modes: []mode{{when: namedPath}}},
	{names: "Remove-Item", flags: commonParameters + recurseParameter + "-Path|-LiteralPath=delete", operands: "delete...", traits: cmdlet | TakesPaths},
	{names: "Copy-Item", flags: commonParameters + recurseParameter + "-Path|-LiteralPath=read -Destination=target", operands: "read... target", traits: cmdlet,
		modes: []mode{{when: "-Destination", operands: "read..."}, {when: namedPath, operands: "target"}}},
	{names: "Move-Item Rename-Item", flags: commonParameters + "-Path|-LiteralPath=move -Destination|-NewName=target", operands: "move... target", traits: cmdlet,
		modes: []mode{{when: "-Destination -NewName", operands: "move..."}, {when: namedPath, operands: "target"}}},
	{names: "Compress-Archive Expand-Archive", flags: commonParameters + "-Path|-LiteralPath=read -DestinationPath=write", operands: "read write", traits: cmdlet | Recursive},
	{names: "Set-Acl", flags: commonParameters + "-Path|-LiteralPath=mode -AclObject=", operands: "mode", traits: cmdlet},
	{names: "Invoke-WebRequest Invoke-RestMethod Start-BitsTransfer", operands: "url", traits: cmdlet,
		flags: commonParameters + "-Uri|-Source=url -OutFile|-Destination=write -InFile=read -Method|-Body|-Headers|-ContentType|-UserAgent|-TimeoutSec= -UseBasicParsing"},
	{names: "Set-Location Push-Location Pop-Location Get-Location Write-Output Write-Host Write-Error Where-Object ForEach-Object Select-Object Sort-Object " +
		"Measure-Object Group-Object Format-Table Format-List Out-String Out-Null ConvertTo-Json ConvertFrom-Json Get-Process Stop-Process Get-Service Stop-Service " +
		"Get-Command Get-Date Start-Sleep Join-Path Split-Path New-Object Invoke-Command Set-ExecutionPolicy Format-Volume Clear-Disk Stop-Computer Restart-Computer",
		flags: commonParameters + "-Path=", traits: cmdlet},

	{names: "del erase rd", flags: "/s:recursive", operands: "delete...", traits: slashFlags},
	{names: "copy xcopy", flags: "/s|/e:recursive", operands: "read target", traits: slashFlags},
	{names: "robocopy", flags: "/mir|/purge:prunes /l:inert", operands: "read target", traits: slashFlags | Recursive},
	{names: "move ren", operands: "move target", traits: slashFlags},
	{names: "icacls takeown attrib", flags: "/t|/r|/s:recursive /f=mode", operands: "mode", traits: slashFlags},
	{names: "reg schtasks sc net vssadmin wmic bcdedit taskkill", traits: slashFlags | hasSubcommands},
}

// cmdletAliases are PowerShell's built-in short names.
const cmdletAliases = "Get-Content:cat,gc,type Get-ChildItem:ls,dir,gci Get-Item:gi Select-String:sls Set-Content:sc Add-Content:ac Clear-Content:clc " +
	"New-Item:ni,md,mkdir Tee-Object:tee Remove-Item:rm,ri,del,erase,rd,rmdir Copy-Item:cp,cpi,copy Move-Item:mv,mi,move Rename-Item:ren,rni " +
	"Invoke-WebRequest:iwr Invoke-RestMethod:irm Invoke-Expression:iex Invoke-Command:icm Start-Process:start,saps Set-Location:cd,sl,chdir " +
	"Push-Location:pushd Pop-Location:popd Get-Location:pwd,gl Write-Output:echo,write Where-Object:where,? ForEach-Object:foreach,% Select-Object:select " +
	"Sort-Object:sort Measure-Object:measure Format-Table:ft Format-List:fl Get-Process:ps,gps Stop-Process:kill,spps Start-Sleep:sleep"

// Cmdlet returns the full name of a PowerShell command, given in any case or by an alias.
// Other names come back as they are.
func Cmdlet(name string) string {
	for group := range strings.FieldsSeq(cmdletAliases) {
		if full, aliases, _ := strings.Cut(group, ":"); hasWord(aliases, strings.ToLower(name), ',') {
			return full
		}
	}
	for _, entry := range windowsPrograms {
		for full := range strings.FieldsSeq(entry.names) {
			if strings.EqualFold(full, name) {
				return full
			}
		}
	}
	return name
}
