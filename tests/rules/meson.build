suites += [['rules', [layers['rules'], support['common'], math_dep], ['chainmail', 'chainmail-charts', 'chainmail-games']]]
suites += [['rules', [layers['rules'], support['common']], ['chase-games', 'chase-pursuit', 'chase-riding']]]
suites += [['rules', [layers['rules'], support['joust'], support['common']],
  ['chance', 'coat', 'contingents', 'dice', 'endings', 'foot', 'healing', 'heroes', 'melee', 'pass', 'tables', 'values', 'worked-cases', 'wounds']]]
