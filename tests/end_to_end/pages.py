"""The manual's pages, taken apart into code blocks, links and headings."""

import re
from typing import NamedTuple

FENCE = re.compile(r"^(?:<!-- (file|not run): ([^\n]+) -->\n)?```(\w*)\n(.*?)^```$", re.M | re.S)


class Block(NamedTuple):
    line: int
    language: str
    text: str
    file: str | None


def pages(root):
    return [root / "README.md", *sorted([*root.glob("docs/*.md"), *root.glob("examples/**/*.md")])]


def blocks(page):
    """Those with a language, unless the line before is <!-- not run: REASON -->."""
    text = page.read_text()
    for match in FENCE.finditer(text):
        mark, value, language, code = match.groups()
        if language and mark != "not run":
            yield Block(text.count("\n", 0, match.start(4)), language, code, value)


def prose(page):
    return FENCE.sub("", page.read_text())


def anchors(page):
    headings = re.findall(r"^#+ (.*)$", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def broken_links(page):
    for link in re.findall(r"\]\((?!\w+:)(.*?)\)", re.sub(r"`[^`]*`", "", prose(page))):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            yield f"{page.name}: {link}"
