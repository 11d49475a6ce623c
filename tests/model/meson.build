suites += [['model', [layers['model'], support['common']], ['change', 'notification']]]
