#!/bin/sh
# Installs this offline bundle, with its own Python, into a virtual environment.
set -eu
if [ $# -ne 1 ] || [ "${1#-}" != "$1" ]; then
    echo "Usage: sh $0 ENVIRONMENT_DIRECTORY" >&2
    exit 2
fi
if [ -e "$1/pyvenv.cfg" ] && [ ! -d "$1/runtime" ]; then
    echo "Error: $1 is a virtual environment of another Python; name a new directory" >&2
    exit 2
fi
bundle_directory=$(dirname "$0")
mkdir -p "$1"
tar -xzf "$bundle_directory/runtime.tar.gz" -C "$1"
"$1/runtime/bin/python3" -I -m venv "$1"
"$1/bin/python" -I "$bundle_directory/install.py"
