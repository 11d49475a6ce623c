suites += [['play', [layers['play'], play_support],
  ['corrections', 'draw', 'games', 'house-rules', 'people', 'registration', 'story', 'table', 'trade']]]
