base_sources = files(
  'chb-date.c',
  'chb-error.c',
  'chb-file-names.c',
  'chb-money.c',
  'chb-rng.c',
  'chb-terms.c',
  'chb-text.c',
)
