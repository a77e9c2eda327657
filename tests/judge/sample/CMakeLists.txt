# A project whose tests, under known_failures.yaml, show each verdict:
#   cmake -S tests/judge/sample -B /tmp/sample
#   gpuconform ctest --test-dir /tmp/sample --fact llvm=15 \
#       --known-failures tests/judge/sample/known_failures.yaml
cmake_minimum_required(VERSION 3.25)
project(sample NONE)
enable_testing()

function(script name text)
  add_test(NAME "${name}" COMMAND sh -c "${text}")
endfunction()

script("passes" "true")
script("hangs" "touch hang-ran && sleep 600")
script("known link failure" "echo 'Cannot find symbol _Z4sqrtDh' && exit 1")
script("link failure that now crashes" "echo 'Cannot find symbol _Z4sqrtDh' && kill -SEGV $$")
script("flaky [first, second]" "test -e ready && rm failed-once || (touch failed-once && exit 1)")
script("fixed since" "true")
script("needless skip *?" "true")
script("new failure" "echo 'error: wrong value at 0x7ffd1234 in /tmp/build-17/k.cl:12' && exit 1")
add_test(NAME "not built" COMMAND no-such-program)
script("set-up" "touch ready")
script("clean-up" "rm ready")

set_tests_properties("hangs" PROPERTIES TIMEOUT 1)
set_tests_properties("flaky [first, second]" PROPERTIES FIXTURES_REQUIRED ready)
set_tests_properties("set-up" PROPERTIES FIXTURES_SETUP ready)
set_tests_properties("clean-up" PROPERTIES FIXTURES_CLEANUP ready)
