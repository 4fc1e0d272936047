project(
  'oddsheet',
  'c',
  version: '2.0.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=1', 'buildtype=debugoptimized'],
)

app_id = 'app.oddsheet.Oddsheet'
cc = meson.get_compiler('c')
gnome = import('gnome')
i18n = import('i18n')

glib = dependency('glib-2.0', version: '>= 2.74', include_type: 'system')
gmp = dependency('gmp', include_type: 'system')
pango = dependency('pangocairo', include_type: 'system')
json = dependency('json-glib-1.0', include_type: 'system')
gtk = dependency('gtk4', version: '>= 4.8', include_type: 'system')
adwaita = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
icu = [dependency('icu-uc', include_type: 'system'), dependency('icu-i18n', include_type: 'system')]
gsf = [dependency('libgsf-1', include_type: 'system'), dependency('libxml-2.0', include_type: 'system')]
libm = cc.find_library('m')

# Debian 13's xlsxwriter.pc asks for packages that only static linking needs, which may be absent.
xlsxwriter = dependency('xlsxwriter', required: false, include_type: 'system')
if not xlsxwriter.found()
  xlsxwriter = cc.find_library('xlsxwriter', has_headers: 'xlsxwriter.h')
endif

# Newer libraries then neither offer what Debian 12 lacks, nor warn about what it still needs.
add_project_arguments(
  '-D_GNU_SOURCE',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  language: 'c',
)

manual_folder = get_option('datadir') / 'doc' / meson.project_name()
manual = custom_target(
  output: 'manual',
  depfile: 'manual.d',
  command: [find_program('build-aux/manual'), meson.project_source_root(), '@OUTPUT@', '@DEPFILE@'],
  install: true,
  install_dir: manual_folder,
)

subdir('data')
subdir('src')
subdir('po')
if get_option('tests').allowed()
  subdir('tests')
endif
