suites += [['play', [layers['play'], play_support],
  ['corrections', 'draw', 'games', 'house-rules', 'melee', 'people', 'ransoms', 'registration', 'story', 'table',
   'trade']]]
