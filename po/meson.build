# build-aux/template keeps the template up to date.
catalogues = i18n.gettext(meson.project_name())[0]
