# Says how PowerShell itself reads some one-liners, as JSON. It parses and binds them, and runs none.
param([string[]]$Lines = (Get-Content lines.txt), [string[]]$Cmdlets = (Get-Content cmdlets.txt), [int]$CallsEach = 20)
$ErrorActionPreference = 'Stop'
$random = [Random]::new(1)

function Get-CommandsIn($line) {
    $errors = $null
    $tree = [Management.Automation.Language.Parser]::ParseInput($line, [ref]$null, [ref]$errors)
    if (-not $errors) { $tree.FindAll({ $args[0] -is [Management.Automation.Language.CommandAst] }, $true) }
}

# New-Call makes up a call from the real parameters: by name, alias or position, cut short, in any case.
function New-Call($cmdlet, $parameters) {
    $words = foreach ($i in 1..(1 + $random.Next(4))) {
        $parameter = $parameters[$random.Next($parameters.Count)]
        $names = @($parameter.Name) + $parameter.Aliases
        $name = $names[$random.Next($names.Count)]
        if ($random.Next(2)) { $name = $name.Substring(0, 1 + $random.Next($name.Length)).ToLower() }
        if ($random.Next(3) -eq 0) { "v$i" }
        elseif ($parameter.SwitchParameter) { "-$name" }
        elseif ($random.Next(4) -eq 0) { "-${name}:v$i" }
        else { "-$name 'v$i'" }
    }
    "$cmdlet $words"
}

$calls = foreach ($cmdlet in $Cmdlets) {
    $parameters = @((Get-Command $cmdlet).Parameters.Values)
    foreach ($i in 1..$CallsEach) {
        $line = New-Call $cmdlet $parameters
        try { $result = [Management.Automation.Language.StaticParameterBinder]::BindCommand((Get-CommandsIn $line), $true) }
        catch { continue } # It throws on some calls that are wrong.
        $given = $result.BoundParameters
        if ($result.BindingExceptions.Count -or ($given.ContainsKey('Path') -and $given.ContainsKey('LiteralPath'))) { continue }
        $bound = @{}
        foreach ($pair in $given.GetEnumerator()) {
            $bound[$pair.Key] = [regex]::Matches("$($pair.Value.Value)", 'v\d').Value -join ' '
            if ($pair.Value.Parameter.SwitchParameter) { $bound[$pair.Key] = '' }
        }
        @{ text = $line; bound = $bound }
    }
}
$parsed = foreach ($line in $Lines) {
    $commands = @(Get-CommandsIn $line.Replace('\n', "`n") | ForEach-Object { $_.Extent.Text })
    if ($commands) { @{ text = $line.Replace('\n', "`n"); commands = $commands } }
}
@{ calls = @($calls); parsed = @($parsed) } | ConvertTo-Json -Depth 4 -Compress
