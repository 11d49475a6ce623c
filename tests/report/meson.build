suites += [['report', [layers['report'], play_support], ['chainmail-picture', 'map']]]
suites += [['report', [layers['report'], play_support], ['contingents-picture', 'field', 'ledgers', 'paper', 'results', 'secrets']]]
suites += [['report', [layers['report'], play_support], ['chase-picture']]]
