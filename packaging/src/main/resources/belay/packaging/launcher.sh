#!/bin/sh
# Starts Belay on its own runtime. What it changes for that, it keeps under BELAY_USER_, and Belay
# gives it back to the commands that it runs.
# shellcheck disable=SC2034 # The options that packaging fills in use the variables.
self=$(command -p readlink -f "$0" 2>/dev/null || readlink -f "$0") # Whatever the PATH is.
ROOTDIR=${self%/@LAUNCHER@}
APPDIR=$ROOTDIR/@APP@

# Java loads all that is in a cache, so the window has its own. The wrong one only costs time.
case ${1-} in
  run | --version) cache=run ;;
  [a-z]*) [ -d "$1" ] && cache=window || cache=run ;;
  *) cache=window ;;
esac

# With no locale, as in most containers, Java cannot handle names or arguments beyond ASCII.
if [ "$(locale charmap 2>/dev/null)" != UTF-8 ]; then
  export BELAY_USER_LC_ALL="${LC_ALL-}" LC_ALL=C.UTF-8
fi
# These are meant for the user's own Java programs.
[ -z "${JDK_JAVA_OPTIONS-}" ] || export BELAY_USER_JDK_JAVA_OPTIONS="$JDK_JAVA_OPTIONS"
[ -z "${JAVA_TOOL_OPTIONS-}" ] || export BELAY_USER_JAVA_TOOL_OPTIONS="$JAVA_TOOL_OPTIONS"
[ -z "${_JAVA_OPTIONS-}" ] || export BELAY_USER__JAVA_OPTIONS="$_JAVA_OPTIONS"
unset JDK_JAVA_OPTIONS JAVA_TOOL_OPTIONS _JAVA_OPTIONS

# Were it closed, Java would open a file of its own in its place.
true 2>/dev/null 3<&0 || exec </dev/null

# macOS takes a window's name and icon from the bundle's own program.
if [ "$cache" = window ] && [ -x "$ROOTDIR/Contents/MacOS/Belay" ]; then
  exec "$ROOTDIR/Contents/MacOS/Belay" "$@"
fi

[ "$cache" = window ] && heap='@WINDOW_HEAP@' || heap=

set -f
# shellcheck disable=SC2086 # Several options, split at spaces.
exec "$ROOTDIR/@RUNTIME@/bin/java" @OPTIONS@ \
  $heap ${BELAY_JAVA_OPTIONS-} --module @MAIN@ "$@"
