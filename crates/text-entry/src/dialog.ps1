using namespace System.Windows.Forms
Add-Type -AssemblyName System.Windows.Forms
[Application]::EnableVisualStyles()

$many = $env:MULTILINE -eq 'true'
$height = if ($many) { 300 } else { 24 }
$field = [TextBox]@{
    Multiline = $many; AcceptsReturn = $many; ScrollBars = 'Vertical'; MaxLength = 0
    Left = 12; Top = 12; Width = 336; Height = $height
}
$field.Text = $env:TEXT
$accept = [Button]@{ Text = $env:ACCEPT; DialogResult = 'OK'; Left = 140; Top = $height + 24; Width = 100 }
$cancel = [Button]@{ Text = $env:CANCEL; DialogResult = 'Cancel'; Left = 248; Top = $height + 24; Width = 100 }
$form = [Form]@{
    Text = $env:TITLE; AcceptButton = $accept; CancelButton = $cancel; Width = 376; Height = $height + 100
    FormBorderStyle = 'FixedDialog'; StartPosition = 'CenterScreen'; TopMost = $true; MaximizeBox = $false
}
$form.Controls.AddRange(@($field, $accept, $cancel))

if ($form.ShowDialog() -ne 'OK') { exit 1 }
$bytes = [Text.Encoding]::UTF8.GetBytes($field.Text)
[Console]::OpenStandardOutput().Write($bytes, 0, $bytes.Length)
