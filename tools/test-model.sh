#!/usr/bin/env bash
# Runs documents through a real, small language model, served on loopback by llama.cpp and by Ollama.
# Arguments go to Python's unittest, such as the name of one class. `./dev test-model` builds first.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
source tools/setup.sh

folder=$PWD/build/model

# Each gets a prefix of its own: in a shared one, Ollama loads llama.cpp's libraries and crashes.
install_server() {
    local package=$1 program=$2
    [[ ! -x $folder/$package/bin/$program ]] || return 0
    if ! command -v micromamba >/dev/null; then
        echo "micromamba is needed to fetch $package from conda-forge; install it and run this again." >&2
        exit 2
    fi
    echo "Installing $package from conda-forge" >&2
    micromamba create --quiet --yes --prefix "$folder/$package" --override-channels --channel conda-forge "$package=*=cpu*"
}

mkdir -p "$folder"
install_server llama.cpp llama-server
install_server ollama ollama
python_environment model
[[ -f $folder/smollm2.gguf ]] || HF_HOME=$folder/hub build/python/model/bin/python -B tests/model/make_gguf.py "$folder/smollm2.gguf"
exec build/python/model/bin/python -B tests/model/real_model_test.py --verbose "$@"
