# Completion of belay for bash.
_belay() {
  local word words=("${COMP_WORDS[@]:0:COMP_CWORD}") typed=$2
  COMPREPLY=()
  while IFS=$'\t\r' read -r word _; do
    if [[ $word == :folders ]]; then
      compopt -o filenames 2>/dev/null
      while IFS= read -r word; do
        [[ -z $word ]] || COMPREPLY+=("$word")
      done <<<"$(compgen -d -- "$typed")"
    elif [[ $word == "$typed"* ]]; then
      COMPREPLY+=("$word")
    fi
  done <<<"$(command belay completion "${words[@]/#/--after=:}" 2>/dev/null)"
}
complete -F _belay belay
