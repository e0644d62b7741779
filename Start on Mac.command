#!/bin/sh
# Double-click this file. scripts/install finds a Python, and scripts/set_up.py does the rest.
install="$(dirname "$0")/scripts/install"
if [ ! -f "$install" ]; then
    echo "The rest of Word Parlour is not beside this file. Unzip the whole download, and start it from there."
elif /bin/sh "$install" --start "$@"; then
    exit 0
fi
printf '\nPress Return to finish. '
read -r _
exit 1
