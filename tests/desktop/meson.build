# Through env, so that only this test needs the validator, and fails without it.
test('desktop-file', find_program('env'), args: ['desktop-file-validate', desktop_files['desktop']], suite: 'desktop')
test('metainfo', find_program('check-metainfo'), args: desktop_files['metainfo.xml'], suite: 'desktop')
test('schema', find_program('glib-compile-schemas'),
  args: ['--strict', '--dry-run', meson.project_source_root() / 'data'], suite: 'desktop')

foreach check : [
  ['uninstalled', [meson.project_build_root() / 'src']],
  ['installed', ['--stage', meson.project_build_root(), get_option('prefix') / get_option('bindir')]],
]
  test(check[0], in_xvfb, args: [find_program('check-programs').full_path(), check[1]], suite: 'desktop',
    env: window_env, protocol: 'tap', timeout: 600, is_parallel: false, depends: shipped)
endforeach
