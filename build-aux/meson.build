write_schemas = executable('write-schemas', 'write-schemas.c', dependencies: layers['model'])

run_target('update-schemas',
  command: ['sh', '-c', 'for s in campaign tables; do "$0" $s > "$1/$s.rng"; done',
            write_schemas, meson.project_source_root() / 'data'],
)

# All that is installed, without the tests.
shipped = [chelebin, chelebin_cli, desktop_files['desktop'], desktop_files['metainfo.xml'], desktop_files['mime.xml']]
alias_target('shipped', shipped)
