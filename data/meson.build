resources = gnome.compile_resources('resources', 'oddsheet.gresource.xml', c_name: 'od')
