suites += [['rules/games', layers['rules'], ['archery', 'hex', 'log', 'replay', 'runs', 'wrestling', 'wrestling-tables']]]
