suites += [['rules', [layers['rules'], support['joust'], support['common']],
  ['dice', 'endings', 'foot', 'melee', 'pass', 'tables', 'values', 'worked-cases', 'wounds']]]
