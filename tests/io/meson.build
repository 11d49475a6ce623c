suites += [['io', [layers['io'], support['io'], play_support],
  ['bad-files', 'extremes', 'keeper', 'kill', 'passing', 'roster', 'round-trip', 'saving']]]
