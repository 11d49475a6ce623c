suites += [['cli', [layers['io'], support['common']], ['commands', 'time']]]
