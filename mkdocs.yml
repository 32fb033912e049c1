site_name: Rulebook
site_url: !ENV [SITE_URL, null]

theme:
  name: material

plugins:
  - rulebook
  - search
  - mkdocstrings
  - markdown-exec:
      languages: [python, pycon]
