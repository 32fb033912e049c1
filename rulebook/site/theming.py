"""Fits the site into Material or MaterialX, beneath whatever templates a table overrides."""

from pathlib import Path

from jinja2 import ChoiceLoader, DictLoader, Environment, PrefixLoader
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files

from rulebook.engine import RulebookError
from rulebook.site.app import App
from rulebook.site.settings import named, refusal

TEMPLATES = Path(__file__).with_name("theme")
UNKNOWN_ROOT = "/rulebook-unknown-root/"
_WORKER = "assets/javascripts/workers/search."


def take_search_worker(files: Files, config: MkDocsConfig) -> str:
    """Leave out the theme's search code and source maps. Gives the address at which it expects its worker."""
    workers = [file.src_uri for file in files if file.src_uri.startswith(_WORKER) and file.src_uri.endswith(".js")]
    if not workers:
        raise refusal(config, "the rules' pages need the theme material or materialx.")
    for file in list(files):
        unused = file.src_uri.startswith((_WORKER, "assets/javascripts/lunr/")) or file.src_uri.endswith(".map")
        if unused and file.src_dir not in (config.docs_dir, config.theme.custom_dir):
            files.remove(file)
    return workers[0]


def wrap_templates(env: Environment, app: App, theme_worker: str) -> None:
    assert env.loader
    wrapper = DictLoader({"base.html": (TEMPLATES / "wrapper.html").read_text("utf-8")})
    env.loader = ChoiceLoader([wrapper, PrefixLoader({"wrapped": env.loader}), env.loader])
    env.globals.update(app=app, theme_worker=theme_worker)


def check_page(html: str, app: App, config: MkDocsConfig) -> None:
    """An override can drop our parts, and so could a change in the theme."""
    for block, name in {"styles": "theme.css", "config": "search.js", "scripts": "main.js"}.items():
        if f"{app.folder}/{name}" not in html:
            folder = config.theme.custom_dir
            overrides = [named(config, path) for path in Path(folder).glob("*.html")] if folder else []
            advice = 'Extend "base.html", and call {{ super() }} in that block.'
            message = f"the rules' pages need what is in the theme's {block} block. {advice}"
            raise RulebookError(message, " or ".join(sorted(overrides)) or f"theme {config.theme.name}")


def finding_its_root(html: str, env: Environment) -> str:
    """The page for a missing address, written for `UNKNOWN_ROOT`, inside one that finds the real root."""
    return env.get_template("lost.html").render(parts=html.split(UNKNOWN_ROOT))
