from xml.etree import ElementTree

import pytest
from jinja2 import UndefinedError

from troef._support.html import render


@pytest.fixture
def fill(tmp_path, monkeypatch):
    package = tmp_path / tmp_path.name
    package.mkdir()
    (package / "__init__.py").touch()
    monkeypatch.syspath_prepend(tmp_path)

    def fill(template, **values):
        (package / "page.html").write_text(template)
        return render(package.name, "page.html", **values)

    return fill


def test_text_stays_text(fill):
    assert fill("<p>{{ name }}</p>", name='<b>"&') == "<p>&lt;b&gt;&#34;&amp;</p>"


def test_a_missing_value_is_an_error(fill):
    with pytest.raises(UndefinedError):
        fill("{{ name }}")


def test_a_notebooks_grid_keeps_its_names_as_text(fill):
    template = '{% import "notebook.html" as draw %}{{ draw.weight_grid([{name: 0.5}], name) }}'
    table = ElementTree.fromstring(fill(template, name='<b>"'))
    tile = table.find("tr/td")
    assert (table.findtext("caption"), tile.text, tile.get("title")) == ('<b>"', '<b>"', '<b>": 50%')
