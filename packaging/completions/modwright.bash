# Bash completion for modwright. The program itself says what may come next.

_modwright() {
    local line=${COMP_LINE:0:COMP_POINT} paths word
    # Bash replaces only $2, which starts after any colon or equals sign in the word.
    local before=${line%"$2"}
    local kept=${before##*[[:space:]\"\']}
    COMPREPLY=()
    {
        read -r paths
        while IFS=$'\t' read -r word _; do
            [[ $word != *= ]] || compopt -o nospace
            # Ids come from a mod's file names, so they must not reach the line as shell syntax.
            if [[ $before != *[\"\'] ]]; then
                printf -v word %q "${word#"$kept"}"
            elif [[ $word == *[\"\'\\\$\`\!\;\&\|\<\>\(\)]* ]]; then
                continue
            fi
            COMPREPLY+=("$word")
        done
    } < <("${1/#\~\//$HOME/}" complete --line "$line" 2>/dev/null)
    case $paths in
    files) compopt -o default ;;
    folders) compopt -o dirnames ;;
    esac
}

complete -F _modwright modwright
