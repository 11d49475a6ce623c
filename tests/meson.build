test_args = [
  '-DCHB_SOURCE_DIR="@0@"'.format(meson.project_source_root()),
  '-DCHB_BUILD_DIR="@0@"'.format(meson.project_build_root()),
]

test_env = environment({
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'LANGUAGE': 'en',
  'LC_ALL': 'C.UTF-8',
  'LSAN_OPTIONS': 'suppressions=@0@:print_suppressions=0'.format(meson.current_source_dir() / 'leaks.supp'),
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
})

rules_support = declare_dependency(
  link_with: static_library('chb-test-rules', 'support/chb-test-rules.c',
    c_args: test_args, dependencies: glib_dep, include_directories: src_include),
  include_directories: include_directories('.'),
  compile_args: test_args,
)

support = {}
foreach part : [['common', 'rules'], ['joust', 'rules'], ['play', 'play'], ['acts', 'play'], ['io', 'io']]
  support += {part[0]: declare_dependency(
    link_with: static_library('chb-test-' + part[0], 'support/chb-test-@0@.c'.format(part[0]),
      c_args: test_args, dependencies: layers[part[1]].partial_dependency(compile_args: true, includes: true)),
  )}
endforeach
play_support = [support['acts'], support['play'], support['common']]

# A folder's meson.build appends [folder, dependencies, names] for its files test-NAME.c.
suites = []
subdir('rules')
subdir('rules/games')
subdir('model')
subdir('play')
subdir('io')
subdir('report')
subdir('cli')

foreach suite : suites
  foreach name : suite[2]
    program = executable('test-@0@-@1@'.format(suite[0].underscorify(), name), suite[0] / 'test-@0@.c'.format(name),
      dependencies: [suite[1], rules_support])
    test(name, program, suite: suite[0].split('/')[0], env: test_env, protocol: 'tap', timeout: 600,
      depends: [chelebin_cli, write_schemas, catalogues])
  endforeach
endforeach

subdir('fuzz')
subdir('app')
subdir('desktop')
subdir('bench')
