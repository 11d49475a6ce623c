events_sources += files('chb-duel-event.c')
