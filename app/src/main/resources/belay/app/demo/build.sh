#!/usr/bin/env bash
# A build that is slow on purpose.
set -eu
pages=(granite limestone sandstone basalt gneiss slate quartzite dolomite gabbro schist tuff chalk)

echo "Building Crag Notes"
for i in "${!pages[@]}"; do
  sleep 2
  printf '\033[32m[%2d/%d]\033[0m %s\n' $((i + 1)) ${#pages[@]} "${pages[i]}"
done
mkdir -p site
cp index.html site/
printf '\033[1;32mBuilt\033[0m site/index.html\n'
