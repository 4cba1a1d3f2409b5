#!/usr/bin/env bash
# Four slow checks that few changes can break. Run it after .ci/run, whose build folder it reads.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

.ci/thread-checks.sh

./dev fuzz 60

# dedoku as a part of another project.
(cd tests/end_to_end && python3 -B -m unittest fetch_content)

# The syntax of all C++, against conda-forge's current compiler and libraries. It needs micromamba.
prefix=${XDG_CACHE_HOME:-$HOME/.cache}/dedoku/toolchain
[[ -d $prefix/conda-meta ]] && action=install || action=create
micromamba "$action" --yes --quiet --prefix "$prefix" --channel conda-forge \
  gxx cereal cli11 fmt gmock gtest libboost-headers nlohmann_json pugixml yaml-cpp zlib >/dev/null
"$prefix/bin/g++" --version | head -n 1

# The units that the linter reads, with the same definitions. The prefix's headers come first, and
# Debian's stand in for any library that it lacks.
python3 - "$prefix" <<'END' | xargs -d '\n' -P "$(nproc)" -I{} sh -c {}
import json, shlex, sys
for unit in json.load(open("build/compile_commands.json")):
    if unit["file"].endswith(("cpp", "cxx")):
        flags = [word for word in shlex.split(unit["command"]) if word[:2] in ("-D", "-I")]
        print(shlex.join([f"{sys.argv[1]}/bin/g++", "-std=c++20", "-fsyntax-only", "-Wall", "-Wextra",
                          "-Werror", "-Wno-missing-field-initializers", *flags, "-isystem",
                          f"{sys.argv[1]}/include", "-idirafter", "/usr/include", unit["file"]]))
END
