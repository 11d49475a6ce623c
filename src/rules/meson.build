rules_sources = files(
  'chb-body.c',
  'chb-game.c',

  'tables/chb-cells.c',
  'tables/chb-chainmail-tables.c',
  'tables/chb-chase-tables.c',
  'tables/chb-field.c',
  'tables/chb-hero-tables.c',
  'tables/chb-own-rows.c',
  'tables/chb-result.c',
  'tables/chb-table-specs.c',
  'tables/chb-tables.c',

  'contest/chb-answer.c',
  'contest/chb-chance.c',
  'contest/chb-contest.c',
  'contest/chb-dice.c',
  'contest/chb-fighter.c',
  'contest/chb-knockout.c',
  'contest/chb-line.c',
  'contest/chb-phrases.c',
  'contest/chb-round.c',
  'contest/chb-slots.c',
  'contest/chb-transcript.c',

  'combat/chb-blows.c',
  'combat/chb-healing.c',

  'heraldry/chb-blazon.c',
  'heraldry/chb-coat.c',
)
