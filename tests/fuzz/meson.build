# inputs/NAME holds what the fuzzer starts from, and whatever has once broken the reader. Every test run replays
# them. build-aux/fuzz builds the fuzzers themselves.
has_libfuzzer = cc.has_argument('-fsanitize=fuzzer-no-link')
fuzz_needs = [layers['io'], support]

foreach name : ['campaign', 'foundry', 'money', 'pack', 'roster', 'workbook']
  target = ['fuzz-@0@.c'.format(name), name in ['foundry', 'pack', 'roster', 'workbook'] ? 'chb-fuzz-import.c' : []]
  test(name, executable('test-fuzz-' + name, target, 'replay.c', dependencies: fuzz_needs),
    args: meson.current_source_dir() / 'inputs' / name, suite: 'fuzz', env: test_env, protocol: 'tap')
  if has_libfuzzer
    executable('fuzz-' + name, target, dependencies: fuzz_needs, link_args: '-fsanitize=fuzzer',
      build_by_default: false)
  endif
endforeach

executable('write-campaigns', 'write-campaigns.c', dependencies: fuzz_needs)
