suites += [['report', [layers['report'], play_support], ['ledgers', 'paper', 'results', 'secrets']]]
