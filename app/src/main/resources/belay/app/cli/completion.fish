# Completion of belay for fish.
function __belay_candidates
    for line in (command belay completion --after=:(commandline -opc) 2>/dev/null)
        if test "$line" = :folders
            __fish_complete_directories (commandline -ct)
        else
            printf '%s\n' $line
        end
    end
end
complete -c belay -f -a '(__belay_candidates)'
