suites += [['io', [layers['io'], support['io'], play_support],
  ['bad-files', 'edited-files', 'extremes', 'forays', 'foundry', 'keeper', 'kill', 'limits', 'passing', 'roster', 'roster-forms',
   'round-trip', 'saving']]]

foreach name : ['import', 'limits']
  benchmark(name, executable('bench-io-' + name, 'bench-@0@.c'.format(name),
      dependencies: [layers['io'], support['io'], play_support, rules_support]),
    suite: 'io', protocol: 'tap', timeout: 600, verbose: true, depends: chelebin_cli)
endforeach
