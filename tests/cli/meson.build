suites += [['cli', [layers['io'], support['common']],
  ['commands', 'report', 'time']]]
