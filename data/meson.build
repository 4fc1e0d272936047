resources = gnome.compile_resources('resources', 'oddsheet.gresource.xml', c_name: 'od')
lessons = gnome.compile_resources('lessons', 'lessons.gresource.xml', c_name: 'od_lessons')

datadir = get_option('datadir')
po_dir = meson.project_source_root() / 'po'

desktop_entry = i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'applications',
)

metainfo = i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'metainfo',
)

mime_type = i18n.merge_file(
  input: app_id + '.mime.xml.in',
  output: app_id + '.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'mime' / 'packages',
)

icons = datadir / 'icons' / 'hicolor'
install_data('icons' / app_id + '.svg', install_dir: icons / 'scalable' / 'apps')
install_data('icons' / app_id + '-symbolic.svg', install_dir: icons / 'symbolic' / 'apps')

install_man('man/oddsheet-cli.1', 'man/oddsheet.1')

# bash-completion loads the file that has the command's name.
completions = datadir / 'bash-completion' / 'completions'
install_data('completion.bash', rename: 'oddsheet-cli', install_dir: completions)
install_symlink('oddsheet', pointing_to: 'oddsheet-cli', install_dir: completions)

# A system that lacks one of these tools has no such cache to bring up to date.
gnome.post_install(
  gtk_update_icon_cache: find_program(
    'gtk4-update-icon-cache',
    'gtk-update-icon-cache',
    required: false,
  ).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
