suites += [['cli', [layers['io'], support['common']],
  ['chainmail', 'commands', 'contingents', 'field', 'languages', 'report', 'time']]]
suites += [['cli', [layers['io'], support['common']], ['chase']]]
