# Bash completion for hitmask. Commands, options and their choices are read from the help.

_hitmask_commands() {
    "$1" --help | sed -n '/^Commands:/,/^$/s/^  \([a-z][a-z]*\) .*/\1/p'
}

# _hitmask_options PROGRAM [COMMAND]: each long option on a line, with its argument if it has one.
_hitmask_options() {
    "$@" --help | sed -n -E 's/^ {2,6}(-[a-z], )?(--[a-z-]+( [^ ]+)?).*/\2/p'
}

_hitmask() {
    local program=("$1") word=$2 previous=$3 choices=""
    if [ "$COMP_CWORD" -gt 1 ] && _hitmask_commands "$1" | grep -qxF -- "${COMP_WORDS[1]}"; then
        program+=("${COMP_WORDS[1]}")
    fi
    if [[ $word = -* ]]; then
        choices=$(_hitmask_options "${program[@]}" | cut -d ' ' -f 1)
    elif [[ $previous = --* ]]; then
        choices=$(_hitmask_options "${program[@]}" |
            awk -v option="$previous" '$1 == option { print $2 }' | tr '|' '\n' | grep -x '[a-z]*')
    elif [ "$COMP_CWORD" = 1 ]; then
        choices=$(_hitmask_commands "$1")
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
    if [ "$COMP_CWORD" = 1 ]; then
        mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$word")
    fi
}

complete -o default -o filenames -F _hitmask hitmask
