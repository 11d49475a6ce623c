# Each folder is a static library that uses only those above it, which build-aux/check-layers checks.

src_include = include_directories('.')

subdir('base')
subdir('rules')
subdir('model')
subdir('play')
subdir('drawing')
subdir('events')
subdir('campaign')
subdir('io')
subdir('report')
subdir('app')
subdir('cli')

layers = {}
foreach layer : [
  ['base', base_sources, [], [glib_dep, math_dep]],
  ['rules', [rules_sources, charge_resources], ['base'], [gio_dep]],
  ['model', model_sources, ['rules'], []],
  ['play', [play_sources, realm_resources], ['model'], []],
  ['drawing', drawing_sources, ['play'], [pango_dep, webp_dep]],
  ['events', events_sources, ['drawing'], []],
  ['campaign', campaign_sources, ['events'], [cmark_dep]],
  ['io', [io_sources, data_resources], ['campaign'],
    [xml_dep, json_dep, csv_dep, pixbuf_dep, uchardet_dep, archive_dep, leveldb_dep, snappy_dep]],
  ['report', report_sources, ['campaign'], []],
  ['app', [app_sources, ui_resources], ['io', 'report'], [adwaita_dep]],
]
  needs = layer[3]
  headers = layer[3]
  foreach above : layer[2]
    needs += layers[above]
    headers += layers[above].partial_dependency(compile_args: true, includes: true)
  endforeach
  library = static_library('chb-' + layer[0], layer[1], dependencies: headers, include_directories: src_include)
  layers += {layer[0]: declare_dependency(link_whole: library, dependencies: needs, include_directories: src_include)}
endforeach

# Whoever builds a program gets what it looks for beside itself.
chelebin = executable('chelebin', 'app/main.c', dependencies: layers['app'],
  link_depends: [catalogues, compiled_schemas], install: true)
chelebin_cli = executable('chelebin-cli', cli_sources, dependencies: [layers['io'], layers['report']],
  link_depends: catalogues, install: true)
