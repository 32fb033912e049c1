"""Fills in what mkdocs.yml leaves out, and refuses what the rules' pages cannot work with."""

import logging
from pathlib import Path
from typing import Any

import yaml
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.utils.yaml import get_yaml_loader, yaml_load

from rulebook.engine import RulebookError
from rulebook.site import guard

_USUAL = Path(__file__).with_name("settings.yml")
_FENCES = {"python", "pycon"}


def fill_in(config: MkDocsConfig) -> None:
    usual, given = yaml.safe_load(_USUAL.read_text("utf-8")), _as_written(config)
    _theme(config, usual["theme"], given["theme"] if isinstance(given.get("theme"), dict) else {})
    names = [*config.markdown_extensions, *usual["markdown_extensions"]]
    config.markdown_extensions = [name for name in dict.fromkeys(names) if name != guard.__name__]
    for name, options in usual["markdown_extensions"].items():
        config.mdx_configs[name] = options | config.mdx_configs.get(name, {})
    python = _needed(config, "mkdocstrings")["handlers"].setdefault("python", {})
    python["options"] = usual["mkdocstrings"] | python.get("options", {})
    if not _FENCES.issubset(_needed(config, "markdown-exec")["languages"]):
        raise refusal(config, "examples need python and pycon among markdown-exec's languages.")
    _search(config, given.get("plugins", []))


def link_levels(config: MkDocsConfig) -> dict[str, int]:
    """How loudly to report each kind of dead link. Unless told otherwise, a missing anchor is a warning too."""
    given, links = _as_written(config).get("validation") or {}, config.validation.links
    anchors = links.anchors if "anchors" in {*given, *given.get("links", {})} else logging.WARNING
    return {"not_found": links.not_found, "anchors": anchors}


def _as_written(config: MkDocsConfig) -> dict[str, Any]:
    """The file's own settings. In `config`, a default cannot be told from the same value asked for."""
    if not config.config_file_path:
        raise RulebookError("the rules are found beside mkdocs.yml, so it must be a file.")
    with Path(config.config_file_path).open("rb") as file:
        return yaml_load(file, get_yaml_loader(config=config))


def refusal(config: MkDocsConfig, message: str) -> RulebookError:
    return RulebookError(message, named(config, config.config_file_path))


def named(config: MkDocsConfig, path: str | Path) -> str:
    """A file as a message names it: from the table's folder down, if it is in there."""
    file, folder = Path(path), Path(config.config_file_path).parent
    return (file.relative_to(folder) if file.is_relative_to(folder) else file).as_posix()


def _theme(config: MkDocsConfig, usual: dict[str, Any], given: dict[str, Any]) -> None:
    theme = config.theme
    theme.update({key: value for key, value in usual.items() if given.get(key) is None})
    theme["icon"] = usual["icon"] | (theme["icon"] or {})
    theme["features"] = list(dict.fromkeys([*usual["features"], *(theme["features"] or [])]))
    # Material calls "custom" any color that a stylesheet sets, as ours does.
    palettes = theme["palette"] = theme["palette"] or {"scheme": "default"}
    for palette in palettes if isinstance(palettes, list) else [palettes]:
        palette.update({"primary": "custom", "accent": "custom"} | palette)


def _needed(config: MkDocsConfig, name: str) -> Any:
    if name not in config.plugins or not config.plugins[name].config.get("enabled", True):
        raise refusal(config, f"the rules' pages need {name}. Put it back under plugins.")
    return config.plugins[name].config


def _search(config: MkDocsConfig, plugins: list[Any] | dict[str, Any]) -> None:
    """The theme's plugin only supplies the box. The index, and the worker that reads it, are ours."""
    for entry in plugins if isinstance(plugins, list) else [plugins]:
        for name, options in entry.items() if isinstance(entry, dict) else ():
            unused = [key for key, value in (options or {}).items() if key != "enabled" and value not in ("lunr", "en")]
            if name.rpartition("/")[2] == "search" and unused:
                raise refusal(config, f"the rules' search has no {unused[0]} setting. Remove it from under {name}.")
    if search := config.plugins.get("materialx/search"):
        search.config["provider"] = "lunr"  # Its default has no worker to replace.
