#!/usr/bin/env bash
# Runs the threaded tests under ThreadSanitizer. It builds only what they need, and without
# optimisation, since compiling takes far longer than they do.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
build=$PWD/build-tsan

cmake -S . -B "$build" -G Ninja -DDEDOKU_WERROR=ON -DDEDOKU_SANITIZE=thread \
  -DCMAKE_BUILD_TYPE=Sanitize -DCMAKE_CXX_FLAGS=-O0
cmake --build "$build" --parallel "$(nproc)" --target dedoku-run solving-test

# Reports go to files, since a test may expect a failure, or end its process by a signal.
rm -f "$build"/race.*
export TSAN_OPTIONS="log_path=$build/race" DEDOKU_RUN=$build/bin/dedoku-run
status=0
"$build/lib/solving-test" --gtest_filter='*Threads*' || status=1
(cd tests/end_to_end && /usr/bin/python3 -B -m unittest test_threads test_terminal.LongRuns \
  test_solve.Solve.test_any_number_of_threads_writes_the_same_bytes) || status=1
for report in "$build"/race.*; do
  [[ -f $report ]] || continue
  cat "$report"
  status=1
done
exit "$status"
