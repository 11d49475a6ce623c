suites += [['cli', [layers['io'], support['common']],
  ['commands', 'contingents', 'field', 'report', 'time']]]
suites += [['cli', [layers['io'], support['common']], ['chase']]]
