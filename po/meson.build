# Read here so that a new language makes Meson configure again.
import('fs').read('LINGUAS')

catalogues = i18n.gettext('chelebin', preset: 'glib', args: '--add-location=file', data_dirs: '../data')[0]
