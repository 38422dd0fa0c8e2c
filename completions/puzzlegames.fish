# Completion for fish. Commands and options come from --help, so they are never out of date.

function __puzzlegames_offers
    set -l words (commandline -opc)
    set -l command (string match -rv -- '^-' $words[2..2])
    test "$command" = solve; and set -a command $words[3..3]

    if string match -q -- '-*' (commandline -ct)
        $words[1] $command --help 2>/dev/null | string replace -rf -- '^  (--\S+) \S* +(.*)' '$1\t$2'
    else if string match -qr -- '^--[a-z-]+$' $words[-1]
        $words[1] $command --help 2>/dev/null |
            string replace -rf -- "^  $words[-1] ([a-z]+\|[a-z|]+).*" '$1' | string split '|'
    else if test (count $words) -eq 1
        $words[1] --help | string replace -rf -- '^  ([a-z]+) (?:[a-z]+)? +(.*)' '$1\t$2'
    else if test "$command" = solve
        $words[1] --help | string replace -rf -- '^  solve ([a-z]+) +(.*)' '$1\t$2'
    end
end

complete -c puzzlegames -a '(__puzzlegames_offers)'
complete -c puzzlegames -f -n 'string match -qr -- "^\S+ (solve )?\S*\$" (commandline -pc)'
