write_schemas = executable('write-schemas', 'write-schemas.c', dependencies: layers['model'])

run_target('update-schemas',
  command: ['sh', '-c', 'for s in campaign tables; do "$0" $s > "$1/$s.rng"; done',
            write_schemas, meson.project_source_root() / 'data'],
)
