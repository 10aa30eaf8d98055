package programs

import (
	"slices"
	"strings"
)

// cmdletAliases are PowerShell's built-in short names.
const cmdletAliases = "Get-Content:cat,gc,type Get-ChildItem:ls,dir,gci Get-Item:gi Select-String:sls Set-Content:sc Add-Content:ac Clear-Content:clc " +
	"New-Item:ni,md,mkdir Tee-Object:tee Remove-Item:rm,ri,del,erase,rd,rmdir Copy-Item:cp,cpi,copy Move-Item:mv,mi,move Rename-Item:ren,rni " +
	"Invoke-WebRequest:iwr Invoke-RestMethod:irm Invoke-Expression:iex Invoke-Command:icm Start-Process:start,saps Set-Location:cd,sl,chdir " +
	"Push-Location:pushd Pop-Location:popd Get-Location:pwd,gl Write-Output:echo,write Where-Object:where,? ForEach-Object:foreach,% Select-Object:select " +
	"Sort-Object:sort Measure-Object:measure Format-Table:ft Format-List:fl Get-Process:ps,gps Stop-Process:kill,spps Start-Sleep:sleep " +
	"Resolve-Path:rvpa Import-Csv:ipcsv Export-Csv:epcsv Format-Hex:fhx Get-Command:gcm Get-Service:gsv Stop-Service:spsv Start-Service:sasv " +
	"Get-ItemProperty:gp Set-Item:si Clear-Item:cli Set-ItemProperty:sp Remove-ItemProperty:rp Set-Alias:sal New-Alias:nal Set-Variable:set,sv New-Variable:nv"

// Cmdlet returns the full name of a PowerShell command, given in any case or by an alias.
// Other names come back as they are.
func Cmdlet(name string) string {
	for group := range strings.FieldsSeq(cmdletAliases) {
		if full, aliases, _ := strings.Cut(group, ":"); hasWord(aliases, strings.ToLower(name), ',') {
			return full
		}
	}
	for _, entry := range slices.Concat(powershellEntries, windowsEntries) {
		for full := range strings.FieldsSeq(entry.names) {
			if strings.EqualFold(full, name) {
				return full
			}
		}
	}
	return name
}
