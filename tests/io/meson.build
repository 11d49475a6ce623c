suites += [['io', [layers['io'], support['io'], play_support],
  ['bad-files', 'edited-files', 'extremes', 'forays', 'formats', 'foundry', 'keeper', 'kill', 'limits', 'passing', 'roster', 'roster-forms',
   'round-trip', 'saving']]]
