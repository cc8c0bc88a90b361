#compdef modwright
# Zsh completion for modwright. The program itself says what may come next.

local -a lines whole open
local line word result=1
lines=("${(@f)$(${(Q)words[1]/#\~\//$HOME/} complete --line "${words[1,CURRENT-1]} $QIPREFIX$PREFIX" 2>/dev/null)}")
for line in "${(@)lines[2,-1]}"; do
    word=${line%%$'\t'*}
    line=${${word//\\/\\\\}//:/\\:}${${line#*$'\t'}:+:${line#*$'\t'}}
    if [[ $word == *= ]]; then open+=("$line"); else whole+=("$line"); fi
done
_describe -t words modwright whole -- open -S '' && result=0

compset -P 1 '--*='
case $lines[1] in
files) _files && result=0 ;;
folders) _files -/ && result=0 ;;
esac
return result
