# Built only for `meson test --benchmark`.
bench = declare_dependency(sources: 'chb-bench.c', dependencies: [support])

foreach name : ['files', 'growth', 'import', 'limits', 'odds']
  benchmark(name,
    executable('bench-' + name, 'bench-@0@.c'.format(name), dependencies: [layers['io'], bench], build_by_default: false),
    args: '--keep-going', protocol: 'tap', timeout: 1800, verbose: true, depends: chelebin_cli)
endforeach

empty_window = executable('empty-window', 'empty-window.c', dependencies: adwaita_dep, build_by_default: false)
benchmark('window', find_program('../app/in-xvfb'),
  args: [executable('bench-window', 'bench-window.c', dependencies: [layers['app'], bench], link_with: driver,
    build_by_default: false), '--keep-going'],
  protocol: 'tap', timeout: 1800, verbose: true, depends: [chelebin_cli, empty_window])
benchmark('pass', find_program('../app/in-xvfb'),
  args: executable('bench-pass', 'bench-pass.c', dependencies: [layers['app'], bench], build_by_default: false),
  env: {'CHB_DISPLAY_SIZE': '1920x1080'}, protocol: 'tap', timeout: 600, verbose: true)
