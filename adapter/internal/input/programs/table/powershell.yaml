# PowerShell and its cmdlets.

pwsh powershell:
  traits: cmdlet
  language: powershell
  flags:
    -c -Command: words
    -f -File: script
    -e -ec -EncodedCommand: encoded
    -ep -ExecutionPolicy -w -WindowStyle: text
    -wd -WorkingDirectory: dir
    -NoProfile -NonInteractive -NoLogo: switch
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
    -Verb -WindowStyle -WorkingDirectory: text
  operands: command
  effects:
    -Verb=RunAs|-Verb=runas: elevate

Get-Content Import-Csv Import-Clixml Get-FileHash Format-Hex:
  traits: cmdlet
  flags:
    -ErrorAction -WarningAction -Encoding -Filter -Include -Exclude -Credential -TotalCount -Head: text
    -Tail -First -Last -Delimiter -Algorithm: text
    -Force -Confirm -Verbose -Raw: switch
    -WhatIf: inert
    -Path -LiteralPath: read
  operands: read...

Select-String:
  traits: cmdlet
  flags:
    -ErrorAction -WarningAction -Encoding -Filter -Include -Exclude -Credential -Pattern -Context: text
    -Force -Confirm -Verbose: switch
    -WhatIf: inert
    -Path -LiteralPath: read
  operands: text read...
  modes:
    - when: -Pattern
      operands: read...

Get-ChildItem:
  traits: cmdlet here lists
  flags:
    -ErrorAction -WarningAction -Encoding -Filter -Include -Exclude -Credential -Depth: text
    -Force -Confirm -Verbose: switch
    -WhatIf: inert
    -Recurse: recursive
    -Path -LiteralPath: list
  operands: list

Get-Item Test-Path Resolve-Path Get-Acl:
  traits: cmdlet lists
  flags:
    -ErrorAction -WarningAction -Encoding -Filter -Include -Exclude -Credential -PathType: text
    -Force -Confirm -Verbose: switch
    -WhatIf: inert
    -Path -LiteralPath: list
  operands: list...

Set-Content Clear-Content Out-File Tee-Object Export-Csv:
  traits: cmdlet overwrites
  flags:
    -ErrorAction -WarningAction -Encoding -Filter -Include -Exclude -Credential -Value -ItemType: text
    -InputObject -Target: text
    -Force -Confirm -Verbose: switch
    -Append -NoClobber: keeps
    -WhatIf: inert
    -Path -LiteralPath -FilePath -Name: write
  operands: write
  modes:
    - when: -Path -LiteralPath -FilePath
      operands: text

Add-Content New-Item:
  traits: cmdlet
  flags:
    -ErrorAction -WarningAction -Encoding -Filter -Include -Exclude -Credential -Value -ItemType: text
    -InputObject -Target: text
    -Force -Confirm -Verbose: switch
    -WhatIf: inert
    -Path -LiteralPath -FilePath -Name: write
  operands: write
  modes:
    - when: -Path -LiteralPath -FilePath
      operands: text

Remove-Item:
  traits: cmdlet takes-paths
  flags:
    -ErrorAction -WarningAction -Encoding -Filter -Include -Exclude -Credential: text
    -Force -Confirm -Verbose: switch
    -WhatIf: inert
    -Recurse: recursive
    -Path -LiteralPath: delete
  operands: delete...

Copy-Item:
  traits: cmdlet overwrites
  flags:
    -ErrorAction -WarningAction -Encoding -Filter -Include -Exclude -Credential: text
    -Force -Confirm -Verbose: switch
    -WhatIf: inert
    -Recurse: recursive
    -Path -LiteralPath: read
    -Destination: target
  operands: read... target
  modes:
    - when: -Destination
      operands: read...
    - when: -Path -LiteralPath -FilePath
      operands: target

Move-Item Rename-Item:
  traits: cmdlet
  flags:
    -ErrorAction -WarningAction -Encoding -Filter -Include -Exclude -Credential: text
    -Confirm -Verbose: switch
    -Force: overwrites
    -WhatIf: inert
    -Path -LiteralPath: move
    -Destination -NewName: target
  operands: move... target
  modes:
    - when: -Destination -NewName
      operands: move...
    - when: -Path -LiteralPath -FilePath
      operands: target

Compress-Archive Expand-Archive:
  traits: cmdlet recursive
  flags:
    -ErrorAction -WarningAction -Encoding -Filter -Include -Exclude -Credential: text
    -Force -Confirm -Verbose: switch
    -WhatIf: inert
    -Path -LiteralPath: read
    -DestinationPath: write
  operands: read write

Set-Acl:
  traits: cmdlet
  flags:
    -ErrorAction -WarningAction -Encoding -Filter -Include -Exclude -Credential -AclObject: text
    -Force -Confirm -Verbose: switch
    -WhatIf: inert
    -Path -LiteralPath: mode
  operands: mode

Invoke-WebRequest Invoke-RestMethod Start-BitsTransfer:
  traits: cmdlet
  flags:
    -ErrorAction -WarningAction -Encoding -Filter -Include -Exclude -Credential -Method -Body: text
    -Headers -ContentType -UserAgent -TimeoutSec: text
    -Force -Confirm -Verbose -UseBasicParsing: switch
    -WhatIf: inert
    -Uri -Source: url
    -OutFile -Destination: write
    -InFile: read
  operands: url

Set-Location Push-Location Pop-Location Get-Location Write-Output Write-Host Write-Error Where-Object:
  traits: cmdlet
  flags:
    -ErrorAction -WarningAction -Encoding -Filter -Include -Exclude -Credential -Path: text
    -Force -Confirm -Verbose: switch
    -WhatIf: inert
  operands: text

ForEach-Object Select-Object Sort-Object Measure-Object Group-Object Format-Table Format-List Out-String:
  traits: cmdlet
  flags:
    -ErrorAction -WarningAction -Encoding -Filter -Include -Exclude -Credential -Path: text
    -Force -Confirm -Verbose: switch
    -WhatIf: inert
  operands: text

Out-Null ConvertTo-Json ConvertFrom-Json Get-Process Stop-Process Get-Service Get-Command Get-Date Start-Sleep:
  traits: cmdlet
  flags:
    -ErrorAction -WarningAction -Encoding -Filter -Include -Exclude -Credential -Path: text
    -Force -Confirm -Verbose: switch
    -WhatIf: inert
  operands: text

Join-Path Split-Path New-Object Invoke-Command:
  traits: cmdlet
  flags:
    -ErrorAction -WarningAction -Encoding -Filter -Include -Exclude -Credential -Path: text
    -Force -Confirm -Verbose: switch
    -WhatIf: inert
  operands: text

Stop-Service:
  traits: cmdlet
  flags:
    -ErrorAction -WarningAction -Encoding -Filter -Include -Exclude -Credential -Path: text
    -Force -Confirm -Verbose: switch
    -WhatIf: inert
  operands: text
  effects: disrupt services

Set-ExecutionPolicy:
  traits: cmdlet
  flags:
    -ErrorAction -WarningAction -Encoding -Filter -Include -Exclude -Credential -Path: text
    -Force -Confirm -Verbose: switch
    -WhatIf: inert
  operands: text
  effects:
    "!-Scope=Process|-Scope=process": weaken host

Format-Volume Clear-Disk:
  traits: cmdlet
  flags:
    -ErrorAction -WarningAction -Encoding -Filter -Include -Exclude -Credential -Path: text
    -Force -Confirm -Verbose: switch
    -WhatIf: inert
  operands: text
  effects: destroy disk

Stop-Computer Restart-Computer:
  traits: cmdlet
  flags:
    -ErrorAction -WarningAction -Encoding -Filter -Include -Exclude -Credential -Path: text
    -Force -Confirm -Verbose: switch
    -WhatIf: inert
  operands: text
  effects: disrupt host

Remove-Partition Initialize-Disk:
  traits: cmdlet
  effects: destroy disk

Register-ScheduledTask Unregister-ScheduledTask:
  traits: cmdlet
  effects: change schedule

New-Service Remove-Service Set-Service:
  traits: cmdlet
  effects: disrupt services

New-LocalUser Remove-LocalUser:
  traits: cmdlet
  effects:
    "!-S|--status|--check": change accounts

Set-MpPreference Add-MpPreference Set-NetFirewallProfile Clear-EventLog:
  traits: cmdlet
  effects: weaken host
