site_name: Our table
site_url: !ENV [SITE_URL, null]

markdown_extensions:
  - "rulebook.site.guard" # Stops a builder that would leave the rules out.

theme:
  name: material

plugins:
  - rulebook:
      # The rule sets to publish. Remove any that you do not play.
      sets: [SETS]
  - search
  - mkdocstrings
  - markdown-exec:
      languages: [python, pycon]
