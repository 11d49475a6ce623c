rules_tests = [
  'combat/test-healing.c',
  'combat/test-wounds.c',
  'contest/test-chance.c',
  'contest/test-dice.c',
  'heraldry/test-blazon.c',
  'heraldry/test-coat.c',
  'tables/test-tables.c',
]
