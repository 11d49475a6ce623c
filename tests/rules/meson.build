suites += [['rules', layers['rules'], []]]
