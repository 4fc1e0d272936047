configure_file(
  output: 'config.h',
  configuration: {
    'GETTEXT_PACKAGE': '"@0@"'.format(meson.project_name()),
    'OD_APP_ID': '"@0@"'.format(app_id),
    'OD_LOCALE_DIR': '"@0@"'.format(get_option('prefix') / get_option('localedir')),
    'OD_MANUAL_DIR': '"@0@"'.format(get_option('prefix') / manual_folder / 'manual'),
    'OD_VERSION': '"@0@"'.format(meson.project_version()),
  },
)

warnings = cc.get_supported_arguments(
  '-Wextra',
  '-Wformat=2',
  '-Wimplicit-fallthrough',
  '-Wlogical-op',
  '-Wmissing-prototypes',
  '-Wold-style-definition',
  '-Wpointer-arith',
  '-Wshadow',
  '-Wstrict-prototypes',
  '-Wundef',
  '-Wvla',
  '-Wwrite-strings',
  # Tables of fields leave out what is zero, and callbacks take what GTK hands them.
  '-Wno-missing-field-initializers',
  '-Wno-unused-parameter',
) + (get_option('strict') ? ['-Werror'] : [])

# Each folder is a static library that may use only those before it.
layers = {
  'core': [glib, gmp, libm],
  'games': [],
  'report': [],
  'formula': [],
  'frame': [],
  'chart': [pango],
  'files': [json, icu, gsf, xlsxwriter],
  'sheets': [],
  'ui': [gtk, adwaita],
}

layer = {}
below = declare_dependency(include_directories: '.')
foreach name, libraries : layers
  subdir(name)
  built = static_library(name, sources, c_args: warnings, dependencies: [below] + libraries)
  below = declare_dependency(link_with: built, dependencies: [below] + libraries)
  layer += {name: below}
endforeach

cli = executable(
  'oddsheet-cli',
  files(
    'cli/command.c',
    'cli/export-options.c',
    'cli/help.c',
    'cli/import-options.c',
    'cli/lesson-command.c',
    'cli/main.c',
    'cli/options.c',
    'cli/paths.c',
    'cli/progress.c',
    'cli/roster-command.c',
    'cli/saving.c',
    'cli/source.c',
  ),
  c_args: warnings,
  dependencies: layer['sheets'],
  install: true,
)

gui = executable(
  'oddsheet',
  ['ui/main.c', resources],
  c_args: warnings,
  dependencies: layer['ui'],
  install: true,
)
