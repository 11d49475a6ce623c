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

# A test takes from it only the files that it calls.
support = declare_dependency(
  link_with: static_library('chb-test-support',
    'support/chb-test-acts.c',
    'support/chb-test-blazons.c',
    'support/chb-test-common.c',
    'support/chb-test-images.c',
    'support/chb-test-io.c',
    'support/chb-test-joust.c',
    'support/chb-test-packs.c',
    'support/chb-test-play.c',
    'support/chb-test-rules.c',
    'support/chb-test-schema.c',
    'support/chb-test-secrets.c',
    c_args: test_args, dependencies: layers['io'].partial_dependency(compile_args: true, includes: true)),
  dependencies: [pixbuf_dep, webp_dep],
  include_directories: include_directories('.'),
  compile_args: test_args,
)

# Each suite, and the layer that it links. It takes a whole campaign to try play/ or an event.
foreach suite, layer : {
  'base': 'rules',
  'rules': 'events',
  'model': 'model',
  'play': 'campaign',
  'drawing': 'campaign',
  'events': 'report',
  'campaign': 'campaign',
  'io': 'io',
  'report': 'report',
  'cli': 'io',
}
  subdir(suite)
  foreach source : get_variable(suite + '_tests')
    name = source.replace('test-', '').replace('.c', '').replace('/', '-')
    program = executable('test-@0@-@1@'.format(suite, name), suite / source, dependencies: [layers[layer], support])
    test(name, program, suite: suite, env: test_env, protocol: 'tap', timeout: 600,
      depends: [chelebin_cli, write_schemas, catalogues])
  endforeach
endforeach

# It both opens a file and prints, so it needs two layers.
test('joust-picture',
  executable('test-events-joust-picture', 'events/joust/test-picture.c',
    dependencies: [layers['io'], layers['report'], support]),
  suite: 'events', env: test_env, protocol: 'tap', timeout: 600)

test('layers', find_program('../build-aux/check-layers'), args: meson.project_source_root() / 'src', suite: 'base')

subdir('fuzz')
subdir('app')
subdir('desktop')
subdir('bench')
