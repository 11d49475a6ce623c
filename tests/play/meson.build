suites += [['play', [layers['play'], play_support],
  ['corrections', 'draw', 'house-rules', 'people', 'registration', 'story', 'table', 'trade']]]
