suites += [['play', [layers['play'], play_support], ['chainmail', 'referee']]]
suites += [['play', [layers['play'], play_support],
  ['care', 'chronicle', 'contingents', 'corrections', 'draw', 'forays', 'forecast', 'games', 'heraldry', 'heroes-rates', 'house-rules', 'melee', 'people',
   'programme', 'ransoms', 'registration', 'sample', 'story', 'table', 'trade', 'wagers', 'years']]]
suites += [['play', [layers['play'], play_support], ['chase']]]
