suites += [['report', [layers['report'], play_support], ['results']]]
