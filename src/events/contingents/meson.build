events_sources += files(
  'rules/chb-contingents-asking.c',
  'rules/chb-contingents-challenge.c',
  'rules/chb-contingents-fight.c',
  'rules/chb-contingents-ground.c',
  'rules/chb-contingents-leaders.c',
  'rules/chb-contingents-losses.c',
  'rules/chb-contingents-move.c',
  'rules/chb-contingents-phrases.c',
  'rules/chb-contingents.c',

  'chb-contingents-event.c',
  'chb-contingents-picture.c',
)
