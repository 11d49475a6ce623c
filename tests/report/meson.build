suites += [['report', [layers['report'], play_support], ['contingents-picture', 'ledgers', 'paper', 'results', 'secrets']]]
