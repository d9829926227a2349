#compdef belay
_belay() {
  local line
  local -a described
  for line in ${(f)"$(command belay completion --after=:${^words[1,CURRENT-1]} 2>/dev/null)"}; do
    if [[ $line == :folders ]]; then
      _path_files -/
    else
      described+=("${line/$'\t'/:}")
    fi
  done
  _describe belay described
}
# From a folder in fpath, this file is the function's body.
if [[ $funcstack[1] == _belay ]]; then
  _belay "$@"
else
  compdef _belay belay
fi
