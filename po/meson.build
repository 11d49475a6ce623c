i18n.gettext('chelebin', preset: 'glib', data_dirs: '../data')
