suites += [['cli', [layers['io'], support['common']],
  ['commands', 'field', 'report', 'time']]]
