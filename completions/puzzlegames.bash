# shellcheck shell=bash
# Completion for bash. Commands and options come from --help, so they are never out of date.

_puzzlegames() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local program=$1 command=() words=
    if ((COMP_CWORD > 1)) && [[ ${COMP_WORDS[1]} != -* ]]; then command=("${COMP_WORDS[1]}"); fi
    if ((COMP_CWORD > 2)) && [[ ${COMP_WORDS[1]} == solve ]]; then command+=("${COMP_WORDS[2]}"); fi

    if [[ $current == -* ]]; then
        words=$("$program" "${command[@]}" --help 2>/dev/null | sed -n 's/^  \(--[a-z-]*\).*/\1/p')
    elif [[ $previous == --[a-z]* && $previous != *[^a-z-]* ]]; then
        words=$("$program" "${command[@]}" --help 2>/dev/null |
            sed -n "s/^  $previous \([a-z]*|[a-z|]*\).*/\1/p" | tr '|' ' ')
    elif ((COMP_CWORD == 1)); then
        words=$("$program" --help | sed -n 's/^  \([a-z][a-z]*\) .*/\1/p' | uniq)
    elif [[ ${command[*]} == solve ]]; then
        words=$("$program" --help | sed -n 's/^  solve \([a-z]*\) .*/\1/p')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -o default -F _puzzlegames puzzlegames
