# PowerShell and its cmdlets. Those in powershell/signatures.txt arrive with their arguments bound,
# each value attached to its parameter's full name, so their entries list only what has a role.

pwsh powershell:
  traits: cmdlet
  language: powershell
  flags:
    -c -Command -cwa -CommandWithArgs: words
    -f -File: switch
    -e -ec -EncodedCommand: encoded
    -ep -ExecutionPolicy -w -WindowStyle -InputFormat -OutputFormat -Version: text
    -wd -WorkingDirectory: dir
    -NoProfile -NonInteractive -NoLogo -NoExit: switch
  operands: script params

Invoke-Expression:
  traits: cmdlet
  language: powershell
  flags:
    -Command: code
  operands: code

Start-Process:
  traits: cmdlet
  flags:
    -FilePath: command
    -Verb: text
    -WorkingDirectory: dir
    -RedirectStandardInput: read
    -RedirectStandardOutput -RedirectStandardError: write
    -WhatIf: inert
  operands: command
  effects:
    -Verb=RunAs: elevate

Get-FileHash:
  like: Get-Content
  output: summary

Get-Content Import-Csv Import-Clixml Format-Hex:
  traits: cmdlet
  flags:
    -Path -LiteralPath: read
  operands: read...
  effects: read
  output: reshaped

Select-String:
  traits: cmdlet
  flags:
    -Pattern: text
    -Path -LiteralPath: read
  operands: text read...
  modes:
    - when: -Pattern
      operands: read...
  effects: read

Get-ChildItem:
  traits: cmdlet here lists
  flags:
    -Recurse: recursive
    -Path -LiteralPath: list
  operands: list...
  effects: read

Get-Item Test-Path Resolve-Path Get-Acl:
  traits: cmdlet
  flags:
    -Path -LiteralPath: list
  operands: list...
  effects: read

Set-Content Clear-Content Out-File Tee-Object Export-Csv Export-Clixml:
  traits: cmdlet overwrites
  flags:
    -Value: text
    -Append -NoClobber: keeps
    -WhatIf: inert
    -Path -LiteralPath -FilePath: write
  operands: write...

Add-Content New-Item:
  traits: cmdlet
  flags:
    -Value -ItemType: text
    -WhatIf: inert
    -Path -LiteralPath: write
  operands: write...

Remove-Item:
  traits: cmdlet takes-paths
  flags:
    -WhatIf: inert
    -Recurse: recursive
    -Path -LiteralPath: delete
  operands: delete...

Copy-Item:
  traits: cmdlet overwrites
  flags:
    -WhatIf: inert
    -Recurse: recursive
    -Path -LiteralPath: read
    -Destination: target
  operands: read... target
  modes:
    - when: -Destination
      operands: read...

Move-Item Rename-Item:
  traits: cmdlet
  flags:
    -Force: overwrites
    -WhatIf: inert
    -Path -LiteralPath: move
    -Destination -NewName: target
  operands: move... target
  modes:
    - when: -Destination -NewName
      operands: move...

Compress-Archive Expand-Archive:
  traits: cmdlet recursive
  flags:
    -WhatIf: inert
    -Path -LiteralPath: read
    -DestinationPath: write
  operands: read...

Set-Acl:
  traits: cmdlet
  flags:
    -AclObject -ErrorAction: text
    -WhatIf: inert
    -Path -LiteralPath: mode
  operands: mode

Invoke-WebRequest Invoke-RestMethod Start-BitsTransfer:
  traits: cmdlet
  flags:
    -Method -Body -Headers -ErrorAction: text
    -Token: secret
    -Uri -Source: url
    -OutFile -Destination: write
    -InFile: read
  operands: url

Invoke-Sqlcmd:
  traits: cmdlet
  acts_on: database
  language: sql
  flags:
    -Query: code
    -InputFile: script
    -ServerInstance -Database -Username -ErrorAction: text
    -Password -ConnectionString -AccessToken: secret
  operands: code
  effects: read

ConvertTo-SecureString:
  traits: cmdlet
  flags:
    -String: secret
  operands: secret
  effects: read

Set-Location Push-Location Pop-Location Get-Location Join-Path Split-Path:
  traits: cmdlet
  flags:
    -Path -LiteralPath: text
  operands: text
  effects: read

Write-Output Write-Host Write-Error Write-Warning Out-Null Out-Host:
  traits: cmdlet
  operands: text
  effects: read

Select-Object Sort-Object ConvertTo-Json ConvertFrom-Json Out-String Format-Table Format-List:
  traits: cmdlet
  operands: text
  effects: read
  output: reshaped

Where-Object Measure-Object Group-Object:
  traits: cmdlet
  operands: text
  effects: read

Get-Process Get-Service Get-Command Get-Help Get-Member Get-Date Get-ItemProperty Get-CimInstance Start-Sleep:
  traits: cmdlet
  operands: text
  effects: read

ForEach-Object New-Object Invoke-Command Set-Alias New-Alias Set-Variable New-Variable:
  traits: cmdlet
  operands: text

Set-Item Clear-Item Set-ItemProperty New-ItemProperty Remove-ItemProperty:
  traits: cmdlet
  flags:
    -Path -LiteralPath: text
  operands: text
  effects: change host

Stop-Process:
  traits: cmdlet
  flags:
    -Name: text
  operands: text
  effects: change processes

Start-Service Restart-Service:
  traits: cmdlet
  effects: start services

New-Service Set-Service Stop-Service Suspend-Service Remove-Service:
  traits: cmdlet
  effects: disrupt services

Set-ExecutionPolicy:
  traits: cmdlet
  operands: text
  effects:
    "!-Scope=Process": weaken host

Set-MpPreference Add-MpPreference Set-NetFirewallProfile New-NetFirewallRule Disable-NetFirewallRule:
  traits: cmdlet
  effects: weaken host

Disable-NetAdapter:
  traits: cmdlet
  effects: disrupt services

Clear-EventLog Disable-BitLocker Disable-WindowsOptionalFeature Uninstall-WindowsFeature Enable-PSRemoting:
  traits: cmdlet
  effects: weaken host

Format-Volume Clear-Disk Initialize-Disk Remove-Partition:
  traits: cmdlet
  effects: destroy disk

Clear-RecycleBin Disable-ComputerRestore:
  traits: cmdlet
  effects: destroy backups

Stop-Computer Restart-Computer:
  traits: cmdlet
  effects: disrupt host

Register-ScheduledTask Unregister-ScheduledTask Set-ScheduledTask Disable-ScheduledTask:
  traits: cmdlet
  effects: change schedule

New-LocalUser Set-LocalUser Enable-LocalUser Disable-LocalUser Remove-LocalUser Add-LocalGroupMember:
  traits: cmdlet
  effects: change accounts

Get-Secret Get-AzKeyVaultSecret:
  traits: cmdlet
  operands: text
  effects:
    -AsPlainText: reveal
    otherwise: read
