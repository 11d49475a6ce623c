project('chelebin', 'c',
  version: '0.1.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

application_id = 'org.chelebin.Chelebin'
cc = meson.get_compiler('c')
gnome = import('gnome')
i18n = import('i18n')

add_project_arguments(
  '-D_GNU_SOURCE',
  '-DGETTEXT_PACKAGE="chelebin"',
  '-DG_LOG_DOMAIN="Chelebin"',
  '-DCHB_APPLICATION_ID="@0@"'.format(application_id),
  '-DCHB_VERSION="@0@"'.format(meson.project_version()),
  '-DCHB_LOCALE_DIR="@0@"'.format(get_option('prefix') / get_option('localedir')),
  # The floor is Debian 12.
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74', '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8', '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2', '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  cc.get_supported_arguments(
    '-Wno-unused-parameter', '-Wno-missing-field-initializers', '-Wmissing-prototypes', '-Wstrict-prototypes',
    '-Wshadow', '-Wformat-security', '-Wwrite-strings', '-Wvla', '-Wdouble-promotion',
  ),
  language: 'c',
)

glib_dep = dependency('glib-2.0', version: '>= 2.74', include_type: 'system')
gio_dep = dependency('gio-2.0', include_type: 'system')
xml_dep = dependency('libxml-2.0', version: '>= 2.9', include_type: 'system')
json_dep = dependency('json-c', version: '>= 0.16', include_type: 'system')
uchardet_dep = dependency('uchardet', include_type: 'system')
csv_dep = cc.find_library('csv', has_headers: 'csv.h')
archive_dep = dependency('libarchive', include_type: 'system')
leveldb_dep = cc.find_library('leveldb', has_headers: 'leveldb/c.h')
snappy_dep = cc.find_library('snappy', has_headers: 'snappy-c.h')
cmark_dep = dependency('libcmark', include_type: 'system')
pango_dep = dependency('pangocairo', include_type: 'system')
pixbuf_dep = dependency('gdk-pixbuf-2.0', include_type: 'system')
webp_dep = dependency('libwebp', include_type: 'system')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
math_dep = cc.find_library('m')

subdir('po')
subdir('data')
subdir('ui')
subdir('src')
subdir('build-aux')
subdir('help')
subdir('tests')

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: true,
)
