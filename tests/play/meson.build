suites += [['play', [layers['play'], play_support],
  ['care', 'chronicle', 'contingents', 'corrections', 'draw', 'games', 'heraldry', 'house-rules', 'melee', 'people',
   'programme', 'ransoms', 'registration', 'story', 'table', 'trade', 'years']]]
