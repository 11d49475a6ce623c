suites += [['cli', [layers['io'], support['common']],
  ['chainmail', 'commands', 'contingents', 'field', 'report', 'time']]]
suites += [['cli', [layers['io'], support['common']], ['chase']]]
