drawing_sources = files(
  'chb-body-picture.c',
  'chb-charge-devices.c',
  'chb-device.c',
  'chb-division-devices.c',
  'chb-image.c',
  'chb-ink.c',
  'chb-map-terrain.c',
  'chb-map-viewport.c',
  'chb-map.c',
  'chb-shield-painter.c',
  'chb-tree-picture.c',
  'chb-tree.c',
)
