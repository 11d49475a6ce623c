gnome.yelp('chelebin', sources: [
  'command-line.page',
  'entries.page',
  'house-rules.page',
  'index.page',
  'joust.page',
  'ledgers.page',
  'people.page',
  'rosters.page',
  'saving.page',
  'start.page',
  'table.page',
])
