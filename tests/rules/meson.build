suites += [['rules', [layers['rules'], support['joust'], support['common']],
  ['dice', 'endings', 'foot', 'pass', 'tables', 'values', 'worked-cases', 'wounds']]]
