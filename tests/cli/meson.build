suites += [['cli', [layers['io'], support['common']],
  ['commands', 'contingents', 'field', 'report', 'time']]]
