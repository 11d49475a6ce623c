events_sources += files(
  'rules/chb-dusk.c',
  'rules/chb-honours.c',
  'rules/chb-melee-commander.c',
  'rules/chb-melee-fight.c',
  'rules/chb-melee-ground.c',
  'rules/chb-melee-phrases.c',
  'rules/chb-melee.c',

  'chb-melee-event.c',
  'chb-melee-forecast.c',
  'chb-melee-format.c',
  'chb-melee-honours.c',
  'chb-melee-picture.c',
)
