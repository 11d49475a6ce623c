suites += [['io', [layers['io'], support['io'], play_support],
  ['bad-files', 'extremes', 'keeper', 'kill', 'roster', 'round-trip', 'saving']]]
suites += [['io', [layers['io'], support['io'], play_support], ['edited-files', 'foundry', 'limits', 'roster-forms']]]

foreach name : ['import', 'limits']
  benchmark(name, executable('bench-io-' + name, 'bench-@0@.c'.format(name),
      dependencies: [layers['io'], support['io'], play_support, rules_support]),
    suite: 'io', protocol: 'tap', timeout: 600, verbose: true, depends: chelebin_cli)
endforeach
