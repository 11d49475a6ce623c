driver = static_library('chb-driver', 'chb-driver.c', 'chb-tour.c', dependencies: adwaita_dep, include_directories: src_include)
unix_print_dep = dependency('gtk4-unix-print', include_type: 'system')
in_xvfb = find_program('in-xvfb')

# GTK and its libraries keep too much until exit for a leak check to say anything here.
window_env = test_env
window_env.set('ASAN_OPTIONS', 'detect_leaks=0')

foreach name : ['access', 'arms', 'battle', 'calendar', 'chainmail', 'challenges', 'chase', 'contingents', 'debts', 'desktop', 'entries', 'forms', 'foundry', 'games', 'heirs', 'import', 'journal', 'kin', 'main-job', 'melee', 'months', 'motion', 'odds', 'own-knight', 'papers', 'portraits', 'printing', 'random-input', 'ransoms', 'reports', 'rules', 'safety', 'screen', 'search', 'secrets', 'sheet', 'skills', 'table', 'wounds']
  program = executable('test-app-' + name, 'test-@0@.c'.format(name),
    c_args: test_args, dependencies: [layers['app'], unix_print_dep, support], link_with: driver)
  test(name, in_xvfb, args: program, suite: 'app', env: window_env, protocol: 'tap',
    timeout: 600, is_parallel: false, depends: chelebin)
endforeach

layout = executable('test-app-layout', 'test-layout.c', c_args: test_args, dependencies: layers['app'], link_with: driver)
foreach language : ['en', 'de']
  layout_env = window_env
  layout_env.set('LANGUAGE', language)
  test('layout-' + language, in_xvfb, args: layout, suite: 'app', env: layout_env, protocol: 'tap',
    timeout: 600, is_parallel: false, depends: catalogues)
endforeach

walkthrough = executable('test-app-walkthrough', 'test-walkthrough.c',
  'walkthrough/after-the-lists.c', 'walkthrough/before-the-lists.c', 'walkthrough/chb-walk.c', 'walkthrough/in-the-lists.c',
  c_args: test_args, dependencies: layers['app'], link_with: driver)
test('walkthrough', in_xvfb, args: walkthrough, suite: 'app', env: window_env, protocol: 'tap',
  timeout: 1800, is_parallel: false)
