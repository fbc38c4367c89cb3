on run {heading, acceptLabel, cancelLabel, initialText}
	activate
	set answer to display dialog heading default answer initialText buttons {cancelLabel, acceptLabel} cancel button 1 default button 2 with title "Mangala"
	return text returned of answer
end run
