suites += [['cli', [layers['io'], support['common']],
  ['chainmail', 'commands', 'contingents', 'field', 'report', 'time']]]
