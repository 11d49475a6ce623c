suites += [['report', [layers['report'], play_support], ['field', 'ledgers', 'paper', 'results', 'secrets']]]
