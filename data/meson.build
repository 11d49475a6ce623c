data_resources = gnome.compile_resources('data-resources', 'data.gresource.xml', c_name: 'chb_data')
charge_resources = gnome.compile_resources('charge-resources', 'charges.gresource.xml', c_name: 'chb_charges')
realm_resources = gnome.compile_resources('realm-resources', 'realm.gresource.xml', c_name: 'chb_realm_data')

datadir = get_option('datadir')

desktop_files = {}
foreach file : [
  ['desktop', 'desktop', 'desktop', 'applications'],
  ['metainfo.xml', 'metainfo.xml', 'xml', 'metainfo'],
  ['mime.xml', 'xml', 'xml', 'mime/packages'],
]
  desktop_files += {file[0]: i18n.merge_file(
    input: '@0@.@1@.in'.format(application_id, file[0]),
    output: '@0@.@1@'.format(application_id, file[1]),
    type: file[2],
    po_dir: '../po',
    data_dirs: '.',
    install: true,
    install_dir: datadir / file[3],
  )}
endforeach

settings_schema = files(application_id + '.gschema.xml')
compiled_schemas = gnome.compile_schemas(depend_files: settings_schema)
install_data('kaldor.ini', install_dir: datadir / 'chelebin')
install_data(settings_schema, install_dir: datadir / 'glib-2.0/schemas')

install_data('icons' / application_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data('icons' / application_id + '-symbolic.svg', install_dir: datadir / 'icons/hicolor/symbolic/apps')
install_man('chelebin.1', 'chelebin-cli.1')
