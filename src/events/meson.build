events_sources = []

subdir('joust')
subdir('archery')
subdir('wrestling')
subdir('quintain')
subdir('ring')
subdir('log')
subdir('melee')
subdir('duel')
subdir('heroes')
subdir('contingents')
subdir('chainmail')
subdir('chase')

events_sources += files('chb-systems.c')
