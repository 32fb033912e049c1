site_name: Rulebook
site_url: !ENV [SITE_URL, null]

markdown_extensions:
  - "rulebook.site.guard" # Stops a builder that would leave the rules out.

theme:
  name: material

plugins:
  - rulebook
  - search
  - mkdocstrings
  - markdown-exec:
      languages: [python, pycon]
