# shellcheck shell=bash
# Completion of chunkwright-cli for bash-completion. It asks the program for its commands, options and settings,
# and relies on the layout of the answers but not on their language.

# _chunkwright_cli_values PROGRAM KEY: the choices of a setting, if it has any.
_chunkwright_cli_values() {
    "$1" settings 2>/dev/null | awk -F '`' -v key="$2" '$2 == key {
        for (i = 4; i < NF; i += 2)
            if ($i ~ /^[a-z]/)
                print ($i == "true" || $i == "false" ? "true\nfalse" : $i)
    }'
}

# _chunkwright_cli_offer TYPED: offers those lines of standard input that start with it.
_chunkwright_cli_offer() {
    local line
    while read -r line; do
        [[ $line != "$1"* ]] || COMPREPLY+=("$line")
    done
}

_chunkwright_cli() {
    local cur prev words cword
    _init_completion -n = || return
    local program=${words[0]/#\~/$HOME}
    if [[ $cur == --*=* ]]; then
        prev=${cur%%=*}
        cur=${cur#*=}
    fi

    if ((cword == 1)); then
        _chunkwright_cli_offer "$cur" < <(
            "$program" --help 2>/dev/null | awk '/^  [a-z]/ { print $1 }'
            [[ $cur != -* ]] || printf '%s\n' --help --version
        )
    elif [[ $prev == --set && $cur == *=* ]]; then
        _chunkwright_cli_offer "${cur#*=}" < <(_chunkwright_cli_values "$program" "${cur%%=*}")
        ((${#COMPREPLY[@]} > 0)) || cur=${cur#*=} _filedir
    elif [[ $prev == --set ]]; then
        _chunkwright_cli_offer "$cur" < <("$program" settings 2>/dev/null | awk -F '`' '/^\| `/ { print $2 "=" }')
        compopt -o nospace
    elif [[ $prev == --preset || $prev == --rows ]]; then
        _chunkwright_cli_offer "$cur" < <(_chunkwright_cli_values "$program" "task.${prev#--}")
    elif [[ $cur == -* ]]; then
        _chunkwright_cli_offer "$cur" < <(
            "$program" "${words[1]}" --help 2>/dev/null | sed -nE 's/^  (-., )?(--[a-z-]+).*/\2/p'
        )
    else
        _filedir
    fi
}

complete -F _chunkwright_cli chunkwright-cli
