# Read here so that a new language makes Meson configure again.
import('fs').read('LINGUAS')

catalogues = i18n.gettext('chelebin', preset: 'glib', data_dirs: '../data')[0]
