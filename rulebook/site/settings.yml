# What the plugin adds to mkdocs.yml. It is kept here so that an upgrade reaches every table's site.
theme:
  font: false # Material would load them from another host.
  favicon: null # The app's icon, whose address is known later.
  features: [navigation.instant, navigation.footer, content.code.copy]
  icon: { logo: material/dice-multiple }
  palette:
    # The theme stores a reader's place in this list at the first visit, so the first must be the one that follows.
    - media: "(prefers-color-scheme)"
      toggle: { icon: material/brightness-auto, name: Switch to the dark theme }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      toggle: { icon: material/weather-night, name: Switch to the light theme }
    - media: "(prefers-color-scheme: light)"
      scheme: default
      toggle: { icon: material/white-balance-sunny, name: Follow this device's theme }
markdown_extensions:
  admonition: {}
  attr_list: {}
  md_in_html: {}
  pymdownx.details: {}
  pymdownx.highlight: {}
  pymdownx.superfences: {}
  pymdownx.tabbed: { alternate_style: true } # For markdown-exec's tabs.
mkdocstrings:
  docstring_section_style: list # Its tables are too wide for a phone.
  heading_level: 3
  show_root_toc_entry: false
  show_source: false
