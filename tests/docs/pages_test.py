"""Holds the manual's links, its names of buttons and its generated page to the truth: pages_test.py PROGRAMS."""

import re
import sys
import unittest
from xml.etree import ElementTree

import command_line_page
from manual import ROOT, pages, prose_of
from pictures import PICTURES

PROGRAMS = sys.argv[1]


def anchors_of(page):
    """As GitHub makes them from headings."""
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links_of(page):
    """Each relative link as it is written, with its file and its anchor."""
    for link in re.findall(r"\]\(([^)]+)\)", re.sub(r"`[^`\n]*`", "", prose_of(page))):
        if not re.match(r"\w+:", link):
            path, _, anchor = link.partition("#")
            yield link, (page.parent / path).resolve() if path else page, anchor


class Pages(unittest.TestCase):
    maxDiff = None

    def test_links_lead_somewhere(self):
        broken = [
            f"{page.relative_to(ROOT)}: {link}"
            for page in pages()
            for link, file, anchor in links_of(page)
            if not file.exists() or (anchor and anchor not in anchors_of(file))
        ]
        self.assertFalse(broken, "\n".join(["", *broken]))

    def test_the_readme_lists_every_page(self):
        listed = {file for _, file, _ in links_of(ROOT / "README.md")}
        self.assertEqual(set(pages()) - listed, {ROOT / "README.md"})

    def test_every_picture_is_regenerated_and_shown(self):
        shown = {file for page in pages() for _, file, _ in links_of(page) if file.suffix == ".png"}
        self.assertEqual(shown, {picture.file for picture in PICTURES})
        self.assertEqual(shown, set((ROOT / "docs").rglob("*.png")))

    def test_bold_words_in_the_guides_are_the_wizards(self):
        """Of a long label, the part before its colon will do."""
        texts = [source.text for source in ElementTree.parse(ROOT / "translations/gearcheck.ts").iter("source")]
        labels = {*texts, *(text.partition(":")[0] for text in texts)}
        unknown = [
            f"{page.name}: {words}"
            for page in sorted((ROOT / "docs/guides").glob("*.md"))
            for words in re.findall(r"\*\*([^*]+)\*\*", prose_of(page))
            if " ".join(words.split()) not in labels
        ]
        self.assertFalse(unknown, "\n".join(["", *unknown]))

    def test_the_command_line_page_is_current(self):
        written = command_line_page.PAGE.read_text(encoding="utf-8")
        self.assertEqual(written, command_line_page.generate(PROGRAMS), "Run ./dev reference.")


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
