# Fish completion for modwright. The program itself says what may come next.

function __modwright_complete
    set -l program (commandline -opc)[1]
    set program (string replace -r '^~/' $HOME/ -- $program)
    set -l lines ($program complete --line (commandline -pc | string collect) 2>/dev/null)
    string join \n -- $lines[2..-1]

    set -l word (commandline -ct)
    set -l option (string match -r -- '^--[^=]*=' $word)
    set word (string replace -r -- '^--[^=]*=' '' $word)
    switch "$lines[1]"
        case files
            string join \n -- "$option"(__fish_complete_path $word)
        case folders
            string join \n -- "$option"(__fish_complete_directories $word '')
    end
end

complete -c modwright -f -a '(__modwright_complete)'
