suites += [['play', [layers['play'], play_support],
  ['corrections', 'draw', 'games', 'heraldry', 'house-rules', 'melee', 'people', 'ransoms', 'registration', 'story', 'table',
   'trade']]]
